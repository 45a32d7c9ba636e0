//! The semantic tree as a flat list of names, so that tests press "Play" and not a pixel.
//! It is kept only when asked for: by `PARLOUR_PROBE=FILE`, or `?probe` in the page's address.

use super::{
    frame::{Frame, Pass},
    semantics::{self, Kind, Node, Tag, Tree, TreeFinished},
};
use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource};
use bevy_egui::egui::Event;
use serde::Serialize;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Probe>().on {
        semantics::want_tags(&app.world().resource::<Frame>().ctx);
        app.add_systems(Pass, collect.after(TreeFinished));
    }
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

impl Element {
    fn of(node: &Node) -> Option<Self> {
        let (Tag { kind, name, value }, visible) = (node.tag.as_deref()?.clone(), node.is_visible());
        let rect = if visible { node.rect.intersect(node.clip) } else { node.rect };
        let cut = !node.clip.contains_rect(node.rect);
        Some(Self { kind, name, value, rect: [rect.left(), rect.top(), rect.width(), rect.height()], visible, cut })
    }
}

fn collect(frame: Res<Frame>, tree: Res<Tree>, mut probe: ResMut<Probe>) {
    probe.frames += 1;
    let is_press =
        |event: &Event| matches!(event, Event::PointerButton { pressed: false, .. } | Event::Key { pressed: true, .. });
    probe.pressed = frame.ctx.input(|input| input.events.iter().any(is_press));
    probe.seen = tree.nodes.iter().filter_map(Element::of).collect();
}
