//! Mirrors the tree in the page's DOM, by sending what has changed. The other half is `web/mirror.js`.

use super::{Node, Request, Requests, Role, Tree};
use bevy::prelude::{App, First, Last, Local, Res, ResMut};
use bevy_egui::egui::{Id, IdMap, Rect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = updateMirror)]
    fn update_mirror(update: &str);
    #[wasm_bindgen(js_name = takeRequests)]
    fn take_requests() -> String;
}

pub fn plugin(app: &mut App) {
    app.add_systems(First, read_requests).add_systems(Last, send_changes);
}

fn read_requests(mut requests: ResMut<Requests>) {
    for (id, is_press) in serde_json::from_str::<Vec<(String, bool)>>(&take_requests()).unwrap_or_default() {
        requests.0.extend(id.parse().map(|node| Request { node, is_press }));
    }
}

/// The `Update` of `web/mirror.js`. Ids are text, since JavaScript's numbers are too short for them.
#[derive(Serialize)]
struct Update<'a> {
    changed: Vec<Element<'a>>,
    order: Option<Vec<(String, Option<String>)>>,
    focus: Option<String>,
    said: &'a [String],
}

#[derive(Serialize)]
struct Element<'a> {
    id: String,
    #[serde(flatten)]
    role: Role,
    name: &'a str,
    detail: &'a str,
    enabled: bool,
    focusable: bool,
    /// The whole and its visible part, as left, top, right and bottom.
    place: Option<[[i32; 4]; 2]>,
}

fn text(id: Id) -> String {
    id.value().to_string()
}

/// Rows and cells share out their grid by CSS, so panning a board moves one element.
fn place(node: &Node) -> Option<[[i32; 4]; 2]> {
    if matches!(node.role, Role::Row | Role::GridCell(_)) {
        return None;
    }
    let edges = |rect: Rect| [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|edge| edge.round() as i32);
    Some([edges(node.rect), edges(node.rect.intersect(node.clip))])
}

fn looks_the_same(old: &Node, new: &Node) -> bool {
    (old.role, old.is_enabled, old.is_focusable) == (new.role, new.is_enabled, new.is_focusable)
        && old.name == new.name
        && old.detail == new.detail
        && place(old) == place(new)
}

/// What the page has been told.
#[derive(Default)]
struct Sent {
    nodes: Vec<Node>,
    focus: Option<Id>,
}

impl Sent {
    /// Takes a new order of nodes, and returns those that are new.
    fn reorder<'a>(&mut self, nodes: &[&'a Node]) -> Vec<&'a Node> {
        let mut known: IdMap<Node> = self.nodes.drain(..).map(|node| (node.id, node)).collect();
        let mut added = Vec::new();
        for &node in nodes {
            let old = known.remove(&node.id).filter(|old| old.parent == node.parent);
            if old.is_none() {
                added.push(node);
            }
            self.nodes.push(old.unwrap_or_else(|| node.clone()));
        }
        added
    }
}

fn send_changes(tree: Res<Tree>, mut sent: Local<Sent>) {
    let nodes: Vec<_> = tree.spoken().collect();
    let position = |node: &Node| (node.id, node.parent);
    let is_reordered = !sent.nodes.iter().map(position).eq(nodes.iter().copied().map(position));
    let mut changed = if is_reordered { sent.reorder(&nodes) } else { Vec::new() };
    for (old, &new) in sent.nodes.iter_mut().zip(&nodes) {
        if !looks_the_same(old, new) {
            old.clone_from(new);
            changed.push(new);
        }
    }
    if changed.is_empty() && !is_reordered && sent.focus == tree.focus && tree.announcements.is_empty() {
        return;
    }
    sent.focus = tree.focus;
    let update = Update {
        changed: changed.into_iter().map(Element::of).collect(),
        order: is_reordered.then(|| nodes.iter().map(|node| (text(node.id), node.parent.map(text))).collect()),
        focus: tree.focus.map(text),
        said: &tree.announcements,
    };
    update_mirror(&serde_json::to_string(&update).expect("an update is plain data"));
}

impl<'a> Element<'a> {
    fn of(node: &'a Node) -> Self {
        Self {
            id: text(node.id),
            role: node.role,
            name: &node.name,
            detail: &node.detail,
            enabled: node.is_enabled,
            focusable: node.is_focusable,
            place: place(node),
        }
    }
}
