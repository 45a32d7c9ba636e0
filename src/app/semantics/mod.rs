//! The semantic tree: what is on screen, with roles, names and states. Widgets build it as they draw. The probe,
//! AccessKit and the page's DOM are made from it, and a screen reader's requests come back through it.

#[cfg(not(target_arch = "wasm32"))]
mod access_kit;
mod builder;
#[cfg(target_arch = "wasm32")]
mod dom;
mod node;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use access_kit::plugin as output_plugin;
pub use builder::{
    CellContent, Grid, Group, Spot, add, announce, image, label, latest_heading, live, note, rename, text,
};
#[cfg(target_arch = "wasm32")]
pub(super) use dom::plugin as output_plugin;
pub use node::{Kind, Node, Role, Tag};

use super::{
    frame::{Draw, Frame, Pass, Step},
    nav::Leaving,
};
use bevy::prelude::{App, IntoScheduleConfigs, Local, On, Res, ResMut, Resource, SystemSet};
use bevy_egui::egui::{Context, Event, Id, Key, accesskit};
use builder::with_builder;
use std::{collections::VecDeque, mem};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tree>()
        .init_resource::<Requests>()
        .add_observer(forget_focus)
        .add_systems(Pass, (follow_requests.before(Step::Prepare), finish.after(Draw::Finish).in_set(TreeFinished)));
}

/// Has every node carry its [`Tag`].
pub(super) fn want_tags(ctx: &Context) {
    with_builder(ctx, |builder| builder.wants_tags = true);
}

/// After this, [`Tree`] is that of this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct TreeFinished;

#[derive(Resource, Default)]
pub struct Tree {
    /// In reading order, each after its parent.
    pub nodes: Vec<Node>,
    /// The node with the keyboard's focus, or else the dialog, the board or the screen's title.
    pub focus: Option<Id>,
    /// What is to be said about this frame.
    pub announcements: Vec<String>,
    /// What had the focus before a dialog opened.
    opener: Option<Id>,
}

impl Tree {
    /// The nodes for a screen reader.
    pub fn spoken(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.role != Role::Hidden)
    }

    fn modal(&self) -> Option<Id> {
        self.nodes.iter().rfind(|node| matches!(node.role, Role::Dialog | Role::Menu)).map(|node| node.id)
    }

    fn has(&self, id: Id) -> bool {
        self.nodes.iter().any(|node| node.id == id)
    }

    /// The grid of the cell at this index, and the cell's place in it.
    fn locate(&self, index: usize) -> Option<(Id, Spot)> {
        let before = &self.nodes[..index];
        let grid = before.iter().rposition(|node| node.role == Role::Grid)?;
        let column = before.iter().rev().position(|node| node.role == Role::Row)?;
        let rows = before[grid..].iter().filter(|node| node.role == Role::Row).count();
        Some((before[grid].id, (column, rows - 1)))
    }
}

/// What a screen reader asks of the node whose id has this value.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub node: u64,
    /// Otherwise it only gets the focus.
    pub is_press: bool,
}

#[derive(Resource, Default)]
pub struct Requests(pub VecDeque<Request>);

/// The cells that a screen reader has gone to in this frame, each with whether it was pressed.
#[derive(Clone, Default)]
struct CellRequests(Vec<(Spot, bool)>);

pub fn cell_requests(ctx: &Context) -> Vec<(Spot, bool)> {
    ctx.data(|data| data.get_temp::<CellRequests>(Id::NULL)).unwrap_or_default().0
}

/// A frame takes one press, since the next may be meant for what that one brings about.
fn follow_requests(mut requests: ResMut<Requests>, tree: Res<Tree>, frame: Res<Frame>) {
    let (ctx, mut cells) = (&frame.ctx, Vec::new());
    while let Some(Request { node, is_press }) = requests.0.pop_front() {
        let Some(index) = tree.nodes.iter().position(|known| known.id.value() == node) else { continue };
        let mut target = tree.nodes[index].id;
        if let (Role::GridCell(_), Some((grid, spot))) = (tree.nodes[index].role, tree.locate(index)) {
            target = grid;
            cells.push((spot, is_press));
        } else if is_press {
            let click = accesskit::ActionRequest {
                action: accesskit::Action::Click,
                target_tree: accesskit::TreeId::ROOT,
                target_node: target.accesskit_id(),
                data: None,
            };
            ctx.input_mut(|input| input.events.push(Event::AccessKitActionRequest(click)));
        }
        if tree.nodes[index].is_focusable && !ctx.memory(|memory| memory.has_focus(target)) {
            ctx.memory_mut(|memory| memory.request_focus(target));
        }
        ctx.request_repaint();
        if is_press {
            break;
        }
    }
    ctx.data_mut(|data| data.insert_temp(Id::NULL, CellRequests(cells)));
}

/// On another screen the same ids belong to other controls.
fn forget_focus(_: On<Leaving>, mut tree: ResMut<Tree>, frame: Res<Frame>) {
    tree.opener = None;
    frame.ctx.memory_mut(|memory| memory.stop_text_input());
}

fn finish(mut tree: ResMut<Tree>, frame: Res<Frame>, mut was_live: Local<Vec<String>>) {
    let (ctx, had_modal) = (&frame.ctx, tree.modal().is_some());
    let cursor = with_builder(ctx, |builder| {
        mem::swap(&mut tree.nodes, &mut builder.nodes);
        builder.nodes.clear();
        builder.uses.clear();
        builder.cover = None;
        tree.announcements = mem::take(&mut builder.announcements);
        tree.announcements.extend(builder.live.iter().filter(|words| !was_live.contains(words)).cloned());
        *was_live = mem::take(&mut builder.live);
        builder.cursor.take()
    });

    let modal = tree.modal();
    if had_modal
        && modal.is_none()
        && let Some(opener) = tree.opener
    {
        ctx.memory_mut(|memory| memory.request_focus(opener));
    }
    let focused = ctx.memory(|memory| memory.focused());
    if modal.is_none() && !super::frame::dialog_is_open(ctx) {
        tree.opener = focused;
    }
    // For a frame nothing has the focus when Tab wraps around, or before a board takes it from a control that has gone.
    let is_tabbing = ctx.input(|input| input.key_pressed(Key::Tab));
    let first = |is_it: fn(Role) -> bool| tree.nodes.iter().find(|node| is_it(node.role)).map(|node| node.id);
    let (board, title) =
        (first(|role| matches!(role, Role::Grid | Role::Application)), first(|role| role == Role::Heading(1)));
    let candidates = [focused, if is_tabbing { tree.focus } else { None }, modal, board, title];
    let focus = candidates.into_iter().flatten().find(|&id| tree.has(id));
    tree.focus = if focus == board { cursor.or(focus) } else { focus };
}
