//! Gives the tree to the system's screen reader, through the adapter that Bevy makes for the window.

use super::{Node, Request, Requests, Role, Tree};
use crate::app::platform;
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::{App, Entity, Last, Local, MessageReader, Res, ResMut, Single, Window},
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandler, WinitActionRequestHandlers},
};
use bevy_egui::egui::{
    Id, IdMap,
    accesskit::{self, Action, Affine, Live, NodeId, TreeId, TreeUpdate},
};
use std::{
    process::Command,
    sync::{Arc, LazyLock, Mutex, PoisonError},
    thread,
    time::Duration,
};

/// Bevy's handlers do not wake a sleeping app, so a thread looks this often: for a screen reader, and for its requests.
const READER_INTERVAL: Duration = Duration::from_millis(500);
const REQUEST_INTERVAL: Duration = Duration::from_millis(25);

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_systems(Last, (start_watching, take_requests, send_tree));
}

fn start_watching(
    handlers: Res<WinitActionRequestHandlers>,
    has_reader: Res<AccessibilityRequested>,
    mut is_watching: Local<bool>,
) {
    if !*is_watching && let Some(queue) = handlers.values().next() {
        *is_watching = true;
        let (has_reader, queue) = (has_reader.clone(), queue.clone());
        thread::spawn(move || watch(&has_reader, &queue));
    }
}

/// Bevy passes the requests on late in a frame, so they need another.
fn take_requests(mut messages: MessageReader<ActionRequest>, mut requests: ResMut<Requests>) {
    for request in messages.read().filter(|request| matches!(request.action, Action::Click | Action::Focus)) {
        requests.0.push_back(Request { node: request.target_node.0, is_press: request.action == Action::Click });
        platform::wake();
    }
}

fn watch(has_reader: &AccessibilityRequested, queue: &Arc<Mutex<WinitActionRequestHandler>>) {
    loop {
        let had_reader = has_reader.get();
        thread::sleep(if had_reader { REQUEST_INTERVAL } else { READER_INTERVAL });
        let has_requests = !queue.lock().unwrap_or_else(PoisonError::into_inner).is_empty();
        if has_requests || has_reader.get() != had_reader {
            platform::wake();
        }
    }
}

#[derive(Default)]
struct Announcement {
    words: String,
    /// Each gets a new node, so that a repeat is said too.
    number: u64,
    /// What has had the focus since it was made.
    focus: Option<Id>,
}

/// Orca before version 45 ignores announcements, but says a change in the description of what has the focus.
fn has_old_orca() -> bool {
    static IS_OLD: LazyLock<bool> = LazyLock::new(|| {
        let version = Command::new("orca").arg("--version").output().map(|output| output.stdout).unwrap_or_default();
        let major = String::from_utf8_lossy(&version).split('.').next().and_then(|major| major.parse::<u32>().ok());
        major.is_some_and(|major| major < 45)
    });
    cfg!(target_os = "linux") && *IS_OLD
}

fn send_tree(tree: Res<Tree>, window: Single<(Entity, &Window)>, mut latest: Local<Announcement>, _: NonSendMarker) {
    let (entity, window) = *window;
    if !tree.announcements.is_empty() {
        *latest = Announcement { words: tree.announcements.join("\n"), number: latest.number + 1, focus: tree.focus };
    } else if latest.focus != tree.focus {
        latest.focus = None;
    }
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity) {
            adapter.update_if_active(|| update(&tree, &latest, NodeId(entity.to_bits()), window));
        }
    });
}

fn update(tree: &Tree, latest: &Announcement, root_id: NodeId, window: &Window) -> TreeUpdate {
    let mut root = accesskit::Node::new(accesskit::Role::Window);
    root.set_label(window.title.as_str());
    root.set_transform(Affine::scale(window.scale_factor().into()));
    let (mut nodes, mut places) = (vec![(root_id, root)], IdMap::default());
    for node in tree.spoken() {
        let parent = node.parent.and_then(|parent| places.get(&parent).copied()).unwrap_or(0);
        nodes[parent].1.push_child(node.id.accesskit_id());
        places.insert(node.id, nodes.len());
        let mut converted = convert(node);
        if latest.focus == Some(node.id) && has_old_orca() {
            // The space makes a repeat a change.
            converted.set_description(format!("{}{}", latest.words, " ".repeat(latest.number as usize % 2)));
        }
        nodes.push((node.id.accesskit_id(), converted));
    }
    if !latest.words.is_empty() {
        let (id, mut status) =
            (Id::new(("announcement", latest.number)), accesskit::Node::new(accesskit::Role::Status));
        status.set_label(latest.words.as_str());
        status.set_live(Live::Polite);
        nodes[0].1.push_child(id.accesskit_id());
        nodes.push((id.accesskit_id(), status));
    }
    let focus = tree.focus.map_or(root_id, |id| id.accesskit_id());
    TreeUpdate { nodes, tree: Some(accesskit::Tree::new(root_id)), tree_id: TreeId::ROOT, focus }
}

fn convert(node: &Node) -> accesskit::Node {
    let mut converted = accesskit::Node::new(role(node.role));
    let [left, top, right, bottom] = [node.rect.left(), node.rect.top(), node.rect.right(), node.rect.bottom()];
    converted.set_bounds(accesskit::Rect::new(left.into(), top.into(), right.into(), bottom.into()));
    match node.role {
        Role::Text => converted.set_value(&*node.name),
        _ => converted.set_label(&*node.name),
    }
    match node.role {
        Role::Heading(level) => converted.set_level(usize::from(level - 1)),
        Role::Dialog => converted.set_modal(),
        Role::GridCell(true) => converted.set_selected(true),
        Role::Slider(percent) => {
            converted.set_numeric_value(percent.into());
            converted.set_min_numeric_value(0.0);
            converted.set_max_numeric_value(100.0);
        }
        _ => {}
    }
    if node.role == Role::TextBox {
        converted.set_value(node.detail.as_str());
    } else if !node.detail.is_empty() {
        converted.set_description(node.detail.as_str());
    }
    if let Some(is_on) = node.role.is_on() {
        converted.set_toggled(is_on.into());
    }
    if !node.is_enabled {
        converted.set_disabled();
    } else if node.role.is_pressable() {
        converted.add_action(Action::Click);
    }
    if node.is_focusable || matches!(node.role, Role::Heading(1) | Role::Dialog | Role::Menu) {
        converted.add_action(Action::Focus);
    }
    converted
}

fn role(role: Role) -> accesskit::Role {
    use accesskit::Role as Theirs;
    match role {
        Role::Hidden | Role::Text => Theirs::Label,
        Role::Heading(_) => Theirs::Heading,
        Role::Image => Theirs::Image,
        Role::Button | Role::Toggle(_) => Theirs::Button,
        Role::Radio(_) => Theirs::RadioButton,
        Role::Switch(_) => Theirs::Switch,
        Role::MenuItem => Theirs::MenuItem,
        Role::MenuItemCheckbox(_) => Theirs::MenuItemCheckBox,
        Role::Slider(_) => Theirs::Slider,
        Role::TextBox => Theirs::TextInput,
        Role::RadioGroup => Theirs::RadioGroup,
        Role::Menu => Theirs::Menu,
        Role::Dialog => Theirs::Dialog,
        Role::Grid => Theirs::Grid,
        Role::Row => Theirs::Row,
        Role::GridCell(_) => Theirs::GridCell,
        Role::Application => Theirs::Canvas,
    }
}
