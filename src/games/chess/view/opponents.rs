//! Choosing the computer's level: a grid of faces, or where there is no room for that, a step either way.

use crate::{
    app::{
        art::Art,
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        semantics::{Group, Node, Role},
        stack,
        theme::Themed,
    },
    games::chess::engine::{Level, MAX_LEVEL},
    play::Rating,
};
use bevy_egui::egui::{Rect, Stroke, Ui, vec2};

const FACE: f32 = 52.0;
/// The room for the chosen one's name and strength, and for the line on its style.
const TITLE: f32 = 22.0;
const NOTE: f32 = 56.0;

pub fn face(level: Level) -> Art {
    Art::named(&format!("opponents/{}", level.get() - 1))
}

/// The levels, as they are offered to one player.
#[derive(Clone, Copy)]
pub struct Picker {
    pub chosen: Level,
    pub rating: Option<Rating>,
}

impl Picker {
    /// Adds the grid to a column. Returns the level that was pressed.
    pub fn show(self, ui: &mut Ui) -> Option<Level> {
        let rect = kit::line(ui, grid_height(ui.available_width()));
        let pressed = self.grid(ui, rect);
        self.title().show(ui);
        ui.add_space(-6.0);
        self.note().show(ui);
        pressed
    }

    /// Fills the place beside a board, which is at least [`TOUCH`] high.
    pub fn put(self, ui: &Ui, mut rect: Rect) -> Option<Level> {
        let grid_height = grid_height(rect.width());
        if rect.height() >= grid_height + GAP + TITLE + NOTE {
            let pressed = self.grid(ui, rect.cut_top(grid_height));
            self.title().put(ui, rect.cut_top(TITLE));
            self.note().put(ui, rect.cut_top(NOTE).translate(vec2(0.0, -GAP)));
            return pressed;
        }
        let mut row = Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(TITLE + NOTE)));
        let places = [row.cut_left(TOUCH), row.cut_right(TOUCH)];
        let words = Text::new(style(self.chosen)).size(14.0).soft().centred();
        if row.height() >= TITLE + words.measure(ui, row.width()).y {
            let (top, bottom) = row.split_top_bottom_at_y(row.top() + TITLE);
            self.title().put(ui, top);
            words.put(ui, bottom);
        } else {
            words.put(ui, row);
        }
        self.steps(ui, places.map(|place| Rect::from_center_size(place.center(), vec2(TOUCH, TOUCH))))
    }

    /// Gives it a stacked screen's next rows.
    pub fn stack(self, ui: &Ui) -> Option<Level> {
        let pressed = self.steps(ui, stack::row(ui, TOUCH).columns());
        self.title().stack(ui);
        self.note().stack(ui);
        pressed
    }

    fn suggested(self) -> Option<Level> {
        self.rating.map(Level::suggested)
    }

    fn title(self) -> Text {
        Text::new(format!("{} · {}", self.chosen.name(), strength(self.chosen))).bold().centred()
    }

    fn note(self) -> Text {
        let mut words = style(self.chosen);
        if let Some(rating) = self.rating {
            let name = Level::suggested(rating).name();
            words += &format!("\n{}", tr!("chess-suggested", rating = rating.points, name = name));
        }
        Text::new(words).size(14.0).soft().centred()
    }

    fn steps(self, ui: &Ui, places: [Rect; 2]) -> Option<Level> {
        let steps = [(-1, "chess-weaker", icon::MINUS), (1, "chess-stronger", icon::PLUS)];
        let mut pressed = None;
        for ((step, message, sign), place) in steps.into_iter().zip(places) {
            let level = self.chosen.stepped(step);
            if Button::new(tr!(message)).icon(sign).enabled(level != self.chosen).put(ui, place) {
                pressed = Some(level);
            }
        }
        pressed
    }

    fn grid(self, ui: &Ui, mut rect: Rect) -> Option<Level> {
        let (columns, colours, mut pressed) = (columns(rect.width()), ui.colours(), None);
        let whole = rect;
        let group = Group::open(ui, whole, Node::new(ui.id().with("opponents"), Role::RadioGroup, tr!("opponent")));
        let mut row = Rect::NOTHING;
        for (index, level) in Level::all().enumerate() {
            if index % columns == 0 {
                row = rect.cut_top(FACE);
            }
            let button = Button::new(level.title()).spoken(format!("{}, {}", level.title(), strength(level)));
            let (is_pressed, top) =
                button.radio(level == self.chosen).put_blank(ui, row.column(index % columns, columns));
            face(level).paint(ui, top.shrink(9.0).translate(vec2(0.0, -6.0)));
            let number = Text::new(level.get()).size(12.0).bold().soft().centred().unspoken();
            number.put(ui, top.with_min_y(top.bottom() - 17.0));
            if self.suggested() == Some(level) {
                let centre = top.right_top() + vec2(-4.0, 4.0);
                ui.painter().circle(centre, 9.0, colours.accent, Stroke::new(1.5, colours.surface));
                kit::paint_icon(ui, icon::STAR, centre, 11.0, colours.on_accent);
            }
            if is_pressed {
                pressed = Some(level);
            }
        }
        group.close_at(whole);
        pressed
    }
}

/// All that is shown of a level, in words.
pub fn describe(level: Level) -> String {
    format!("{}. {}. {}", level.title(), strength(level), style(level))
}

fn style(level: Level) -> String {
    tr!(format!("chess-level-{}-note", level.get()))
}

fn strength(level: Level) -> String {
    tr!("chess-strength", rating = level.rating())
}

fn columns(width: f32) -> usize {
    [6, 4, 3].into_iter().find(|&count| count as f32 * (TOUCH + GAP) - GAP <= width).unwrap_or(2)
}

fn grid_height(width: f32) -> f32 {
    (MAX_LEVEL as usize).div_ceil(columns(width)) as f32 * (FACE + GAP) - GAP
}
