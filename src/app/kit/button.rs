//! Buttons, and what every control shares: a name, a focus ring and the keyboard.

use super::{Cut, TOUCH, Text, paint_icon};
use crate::app::{
    art::Art,
    semantics::{self, Kind, Node, Role, Tag},
    stack,
    theme::Themed,
};
use bevy_egui::egui::{self, Color32, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

const ROUND: u8 = 12;
const ICON: f32 = 20.0;
const PADDING: f32 = 12.0;
/// The size of a label that stands under its icon.
const CAPTION: f32 = 11.0;

/// Makes `rect` a control that answers to a press, and to Enter or Space once Tab or the arrows have reached it.
pub fn control(ui: &Ui, rect: Rect, name: &str, role: Role, enabled: bool) -> Response {
    // Numbering the controls of a frame keeps the focus on one whose label changes.
    let (frame, key) = (Some(ui.cumulative_pass_nr()), ui.id().with("controls"));
    let number = ui.data_mut(|data| {
        let count = data.get_temp_mut_or_default::<(Option<u64>, u32)>(key);
        *count = (frame, if count.0 == frame { count.1 + 1 } else { 0 });
        count.1
    });
    let response = ui.interact(rect, key.with(number), if enabled { Sense::click() } else { Sense::hover() });
    let response = super::taps::filter(response, name);
    // With nothing in focus, an arrow starts at the first control, as Tab does.
    let arrow =
        || ui.input(|input| input.key_pressed(egui::Key::ArrowDown) || input.key_pressed(egui::Key::ArrowRight));
    if enabled
        && super::dialog_is_open(ui)
        && super::is_reachable(ui)
        && ui.memory(|memory| memory.focused().is_none())
        && arrow()
    {
        response.request_focus();
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    let focused = show_focus(ui, response.id, rect);
    if focused {
        let ring = Stroke::new(2.5, ui.colours().text);
        ui.painter().rect_stroke(rect.expand(1.5), ROUND + 1, ring, StrokeKind::Outside);
    }
    let value = match role {
        Role::Switch(false) => "off",
        _ if role.is_on() == Some(true) => "on",
        _ => "",
    };
    let tag = || {
        let state = [(!value.is_empty(), value), (!enabled, "disabled"), (focused, "focused")];
        let words: Vec<_> = state.iter().filter(|(holds, _)| *holds).map(|(_, word)| *word).collect();
        Some(Tag { kind: Kind::Control, name: name.into(), value: words.join(" ") })
    };
    semantics::add(
        ui,
        rect,
        Node { is_enabled: enabled, is_focusable: enabled, ..Node::new(response.id, role, name) },
        tag,
    );
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// Returns whether the control has the focus, and scrolls to it when it gets that.
pub(super) fn show_focus(ui: &Ui, id: egui::Id, rect: Rect) -> bool {
    let focused = ui.memory(|memory| memory.has_focus(id));
    // egui's `gained_focus` misses a focus that the arrows have moved.
    if focused
        && ui.data_mut(|data| data.get_temp_mut_or_default::<Option<egui::Id>>("focus".into()).replace(id)) != Some(id)
    {
        ui.scroll_to_rect(rect.expand(8.0), None);
        stack::reveal(ui, rect.expand(8.0));
    }
    focused
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Plain,
    Primary,
    Danger,
    /// No face until the pointer comes.
    Quiet,
    Selected,
}

pub struct Button {
    label: String,
    /// What a screen reader says in place of the label.
    spoken: Option<String>,
    role: Role,
    icon: Option<&'static str>,
    /// Drawn in place of the icon.
    art: Option<Art>,
    tone: Tone,
    enabled: bool,
    elide: bool,
    /// Whether the label stands under the icon.
    is_captioned: bool,
    size: f32,
    inset: f32,
}

impl Button {
    pub const HEIGHT: f32 = 48.0;

    pub fn new(label: impl ToString) -> Self {
        Self {
            label: label.to_string(),
            spoken: None,
            role: Role::Button,
            icon: None,
            art: None,
            tone: Tone::Plain,
            enabled: true,
            elide: false,
            is_captioned: false,
            size: 16.0,
            inset: 0.0,
        }
    }

    /// In a place too narrow for both, the icon stands alone and the label becomes its tooltip.
    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Like [`Self::icon`], with a picture.
    pub fn art(self, art: Art) -> Self {
        Self { icon: Some(""), art: Some(art), ..self }
    }

    /// If `is_done`, shows a tick, and tells a screen reader so.
    pub fn ticked(self, is_done: bool) -> Self {
        if !is_done {
            return self;
        }
        let spoken = format!("{}, {}", self.label, tr!("daily-done"));
        self.icon(super::icon::CHECK).spoken(spoken)
    }

    pub fn primary(self) -> Self {
        Self { tone: Tone::Primary, ..self }
    }

    pub fn danger(self) -> Self {
        Self { tone: Tone::Danger, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { tone: Tone::Quiet, ..self }
    }

    /// Shown by an outline as well as by colour.
    pub fn selected(self, selected: bool) -> Self {
        Self { tone: if selected { Tone::Selected } else { self.tone }, role: Role::Toggle(selected), ..self }
    }

    /// Like [`Self::selected`], for one of several of which one is chosen.
    pub fn radio(self, chosen: bool) -> Self {
        Self { role: Role::Radio(chosen), ..self.selected(chosen) }
    }

    /// For a label that is not enough without sight of the button's looks or surroundings.
    pub fn spoken(self, name: String) -> Self {
        Self { spoken: Some(name), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// For a label that a user wrote.
    pub fn elide(self) -> Self {
        Self { elide: true, ..self }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Draws it smaller than the place that answers to a press: for keys that stand edge to edge.
    pub fn inset(self, inset: f32) -> Self {
        Self { inset, ..self }
    }

    /// The width that shows all of it.
    pub fn width(&self, ui: &Ui) -> f32 {
        let icon = if self.icon.is_some() { ICON + super::GAP } else { 0.0 };
        (Text::new(&self.label).bold().measure(ui, f32::INFINITY).x + icon + 2.0 * PADDING).ceil().max(TOUCH)
    }

    /// Whether at this width its icon stands alone.
    fn loses_label(&self, ui: &Ui, width: f32) -> bool {
        // Measuring a label draws its glyphs, which a square button never shows.
        self.icon.is_some() && (width <= Self::HEIGHT || (width < 2.0 * TOUCH && width < self.width(ui) - 16.0))
    }

    fn caption(&self) -> Text {
        Text::new(&self.label).size(CAPTION).centred()
    }

    /// Where one of a row's buttons would lose its label at this `width`, puts all their labels under their icons, if
    /// they fit there.
    pub(super) fn caption_row<T>(ui: &Ui, row: &mut [(Self, T)], width: f32) {
        let fits =
            |button: &Self| button.icon.is_some() && button.caption().measure(ui, f32::INFINITY).x <= width - 4.0;
        let is_captioned = width > Self::HEIGHT
            && row.iter().any(|(button, _)| button.loses_label(ui, width))
            && row.iter().all(|(button, _)| fits(button));
        for (button, _) in row {
            button.is_captioned = is_captioned;
        }
    }

    /// The height that shows all of its label at this width.
    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        (Text::new(&self.label).bold().measure(ui, width - 10.0).y + 9.0).max(Self::HEIGHT)
    }

    /// Adds it to a column, and says whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let rect = super::line(ui, self.height(ui, ui.available_width()));
        self.put(ui, rect)
    }

    /// Gives it a stacked screen's next row, and says whether it was pressed.
    pub fn stack(self, ui: &Ui) -> bool {
        let rect = stack::row(ui, self.height(ui, stack::width(ui)));
        self.put(ui, rect)
    }

    pub fn put(self, ui: &Ui, rect: Rect) -> bool {
        self.respond(ui, rect).clicked()
    }

    /// Draws only the key, and returns whether it was pressed and its top for the caller to draw on.
    pub fn put_blank(self, ui: &Ui, rect: Rect) -> (bool, Rect) {
        let response = self.control(ui, rect);
        (response.clicked(), self.paint_face(ui, rect, &response).0)
    }

    fn control(&self, ui: &Ui, rect: Rect) -> Response {
        let response = control(ui, rect, &self.label, self.role, self.enabled);
        if let Some(name) = &self.spoken {
            semantics::rename(ui, response.id, name);
        }
        response
    }

    pub fn respond(self, ui: &Ui, rect: Rect) -> Response {
        let response = self.control(ui, rect);
        let (face, ink) = self.paint_face(ui, rect, &response);
        let paint_sign = |icon, centre, size: f32| match self.art {
            Some(art) => art.paint(ui, Rect::from_center_size(centre, vec2(size + 8.0, size + 8.0))),
            None => paint_icon(ui, icon, centre, size, ink),
        };
        match self.icon {
            Some(icon) if self.is_captioned => {
                let (above, below) = face.split_top_bottom_at_y(face.center().y + 3.0);
                paint_sign(icon, above.center_bottom() - vec2(0.0, ICON / 2.0), ICON);
                self.caption().ink(ink).put(ui, below.with_max_y(below.top() + CAPTION + 4.0));
                return response;
            }
            Some(icon) if self.loses_label(ui, rect.width()) => {
                paint_sign(icon, face.center(), ICON + 2.0);
                return response.on_hover_text(self.label);
            }
            _ => {}
        }
        let (text, spare) = (Text::new(&self.label).size(self.size).bold().ink(ink), rect.width() - self.width(ui));
        let text = if self.elide { text.elide() } else { text };
        match self.icon {
            Some(icon) if spare >= -12.0 || (self.elide && !ui.is_stacked()) => {
                let mut inside = face.shrink2(vec2((PADDING + spare / 2.0).max(6.0), 0.0));
                paint_sign(icon, inside.cut_left(ICON).center(), ICON);
                text.put(ui, inside.with_max_x(face.right() - 5.0))
            }
            _ => text.centred().put(ui, face.shrink2(vec2(if face.width() < 40.0 { 1.0 } else { 5.0 }, 1.0))),
        };
        response
    }

    /// Paints a key that sinks onto its edge while held. Returns its top, and the ink to write there with.
    fn paint_face(&self, ui: &Ui, rect: Rect, response: &Response) -> (Rect, Color32) {
        let (colours, rect) = (ui.colours(), rect.shrink(self.inset));
        let faded = |colour: Color32| colour.lerp_to_gamma(colours.surface, 0.5);
        let hovered = self.enabled && response.hovered();
        let (fill, ink) = match self.tone {
            Tone::Quiet if !self.enabled => (Color32::TRANSPARENT, faded(colours.soft)),
            _ if !self.enabled => (faded(colours.raised), faded(colours.soft)),
            Tone::Quiet if !hovered => (Color32::TRANSPARENT, colours.text),
            Tone::Plain | Tone::Quiet => (colours.raised, colours.text),
            Tone::Primary => (colours.accent, colours.on_accent),
            Tone::Danger => (colours.danger, colours.on_accent),
            Tone::Selected => (colours.wash, colours.accent),
        };
        let fill = if hovered && self.tone != Tone::Quiet { fill.lerp_to_gamma(colours.text, 0.06) } else { fill };
        let mut face = rect;
        if self.enabled && matches!(self.tone, Tone::Plain | Tone::Primary | Tone::Danger) {
            face = rect.with_max_y(rect.bottom() - 3.0);
            if response.is_pointer_button_down_on() {
                face = face.translate(vec2(0.0, 3.0));
            } else {
                let depth = if self.tone == Tone::Plain && !colours.dark { 0.13 } else { 0.3 };
                ui.painter().rect_filled(
                    rect.with_min_y(rect.top() + 3.0),
                    ROUND,
                    fill.lerp_to_gamma(Color32::BLACK, depth),
                );
            }
        }
        let outline = match self.tone {
            Tone::Selected => Stroke::new(if colours.high_contrast { 4.0 } else { 2.5 }, colours.accent),
            Tone::Plain if colours.high_contrast && self.enabled => Stroke::new(1.0, colours.line),
            _ => Stroke::NONE,
        };
        ui.painter().rect(face, ROUND, fill, outline, egui::StrokeKind::Inside);
        (face, ink)
    }
}
