//! A list of what is on screen, by name, so that tests press "Play" and not a pixel.
//! It is kept only when asked for: by `PARLOUR_PROBE=FILE`, or `?probe` in the page's address.

use super::frame::{Draw, Frame, Pass, is_reachable};
use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource};
use bevy_egui::egui::{Context, Event, Id, Rect, Ui};
use serde::Serialize;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Probe>().on {
        app.world().resource::<Frame>().ctx.data_mut(|data| data.insert_temp(Id::NULL, Vec::<Element>::new()));
        app.add_systems(Pass, collect.after(Draw::Finish));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Text,
    /// Text that did not fit its place.
    Clipped,
    Control,
    Cell,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Element {
    pub kind: Kind,
    pub name: String,
    /// A cell's content, a field's text, or a control's state.
    pub value: String,
    /// Left, top, width and height, in the window's logical pixels.
    pub rect: [f32; 4],
    /// False when scrolled out of sight.
    pub visible: bool,
    /// Whether only a part of it is in sight.
    pub cut: bool,
}

#[derive(Resource, Serialize)]
pub struct Probe {
    #[serde(skip)]
    pub on: bool,
    pub frames: u64,
    /// Whether this frame took a key, or the end of a click.
    pub pressed: bool,
    /// How long its update took, in milliseconds. Only the native window fills this in.
    pub update: f32,
    pub seen: Vec<Element>,
}

impl Probe {
    pub fn new(on: bool) -> Self {
        Self { on, frames: 0, pressed: false, update: 0.0, seen: Vec::new() }
    }
}

fn with_list<T>(ctx: &Context, work: impl FnOnce(&mut Vec<Element>) -> T) -> Option<T> {
    let key = bevy_egui::egui::util::id_type_map::RawKey::new::<Vec<Element>>(Id::NULL);
    ctx.data_mut(|data| data.get_temp_raw_mut(key)?.downcast_mut().map(work))
}

/// Notes something on screen, unless a dialog covers it. `describe` gives its name and value.
pub fn note(ui: &Ui, kind: Kind, rect: Rect, describe: impl FnOnce() -> (String, String)) {
    if with_list(ui, |_| ()).is_some() && ui.is_visible() && is_reachable(ui) {
        let ((name, value), visible) = (describe(), ui.clip_rect().contains(rect.center()));
        let cut = !ui.clip_rect().contains_rect(rect);
        let rect = if visible { rect.intersect(ui.clip_rect()) } else { rect };
        let rect = [rect.left(), rect.top(), rect.width(), rect.height()].map(|points| points * ui.zoom_factor());
        with_list(ui, |list| list.push(Element { kind, name, value, rect, visible, cut }));
    }
}

fn collect(frame: Res<Frame>, mut probe: ResMut<Probe>) {
    probe.frames += 1;
    let is_press =
        |event: &Event| matches!(event, Event::PointerButton { pressed: false, .. } | Event::Key { pressed: true, .. });
    probe.pressed = frame.ctx.input(|input| input.events.iter().any(is_press));
    probe.seen = with_list(&frame.ctx, std::mem::take).unwrap_or_default();
}
