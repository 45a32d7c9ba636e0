//! Widgets add their nodes here as they are drawn. Nothing that a dialog covers is added.

use super::node::{Kind, Node, Role, Tag};
use crate::{app::frame::is_reachable, i18n};
use bevy_egui::egui::{Context, Id, IdMap, LayerId, Rect, Ui, util::id_type_map::RawKey, vec2};
use std::{hash::Hash, sync::Arc};

/// The tree of the frame that is being drawn. It is kept in egui's context, so that any widget can reach it.
#[derive(Clone, Default)]
pub(super) struct Builder {
    /// Whether the probe is on.
    pub wants_tags: bool,
    pub nodes: Vec<Node>,
    /// How often each id has been asked for.
    pub uses: IdMap<u32>,
    /// The open groups, the innermost last.
    parents: Vec<Id>,
    /// The latest node that stands for the words inside it.
    pub cover: Option<Cover>,
    /// The board's cell that has the keyboard's cursor.
    pub cursor: Option<Id>,
    /// Words that are announced if the last frame did not have them.
    pub live: Vec<String>,
    pub announcements: Vec<String>,
    /// For each cell of the board, a hash of its content and the name that was made of that.
    cell_names: Vec<Option<(Id, Arc<str>)>>,
}

#[derive(Clone, Copy)]
pub(super) struct Cover {
    index: usize,
    layer: LayerId,
}

pub(super) fn with_builder<T>(ctx: &Context, work: impl FnOnce(&mut Builder) -> T) -> T {
    ctx.data_mut(|data| match data.get_temp_raw_mut(RawKey::new::<Builder>(Id::NULL)) {
        Some(builder) => work(builder.downcast_mut().expect("the key has this type")),
        None => work(data.get_temp_mut_or_default(Id::NULL)),
    })
}

fn is_shown(ui: &Ui) -> bool {
    ui.is_visible() && is_reachable(ui)
}

/// Gives a node its place, and its tag if the probe is on.
fn place(ui: &Ui, rect: Rect, node: Node, tag: impl FnOnce() -> Option<Tag>) -> Node {
    let tag = if with_builder(ui, |builder| builder.wants_tags) { tag().map(Box::new) } else { None };
    Node { rect: rect * ui.zoom_factor(), clip: ui.clip_rect() * ui.zoom_factor(), tag, ..node }
}

impl Builder {
    /// Returns the node's id, which is made unique.
    fn push(&mut self, mut node: Node) -> Id {
        let uses = self.uses.entry(node.id).or_default();
        if *uses > 0 {
            node.id = node.id.with(*uses);
        }
        *uses += 1;
        node.parent = self.parents.last().copied();
        self.nodes.push_mut(node).id
    }

    /// Words that are written on a control become its detail, and those on a label are left out.
    fn absorb(&mut self, text: &Node, layer: LayerId) -> bool {
        let Some(cover) = self.cover.filter(|cover| cover.layer == layer) else { return false };
        let owner = &mut self.nodes[cover.index];
        if !owner.rect.contains(text.rect.center()) {
            return false;
        }
        if owner.role.is_pressable() && !owner.name.contains(&*text.name) {
            owner.detail += if owner.detail.is_empty() { "" } else { ", " };
            owner.detail += &text.name;
        }
        true
    }
}

/// Adds a node that stands for all the words that are then drawn inside `rect`. `tag` names it for the probe.
pub fn add(ui: &Ui, rect: Rect, node: Node, tag: impl FnOnce() -> Option<Tag>) {
    if is_shown(ui) {
        let node = place(ui, rect, node, tag);
        with_builder(ui, |builder| {
            let is_cover = !matches!(node.role, Role::Hidden | Role::Application);
            if is_cover {
                builder.cover = Some(Cover { index: builder.nodes.len(), layer: ui.layer_id() });
            }
            builder.push(node);
        });
    }
}

/// Says `words` in place of what is then drawn inside `rect`.
pub fn label(ui: &Ui, rect: Rect, words: String) {
    add(ui, rect, Node::new(ui.id().with("label"), Role::Text, words), || None);
}

pub fn image(ui: &Ui, rect: Rect, words: String) {
    add(ui, rect, Node::new(ui.id().with("image"), Role::Image, words), || None);
}

/// Adds words that have been drawn.
pub fn text(ui: &Ui, rect: Rect, role: Role, words: &str, kind: Kind) {
    if is_shown(ui) {
        let tag = || Some(Tag { kind, name: words.into(), value: String::new() });
        let mut node = place(ui, rect, Node::new(ui.id().with("text"), role, words), tag);
        with_builder(ui, |builder| {
            if words.is_empty() || role == Role::Hidden || builder.absorb(&node, ui.layer_id()) {
                node.role = Role::Hidden;
                node.id = node.id.with("hidden");
            }
            builder.push(node);
        });
    }
}

/// Adds something for the probe alone. `describe` gives its name and value.
pub fn note(ui: &Ui, kind: Kind, rect: Rect, describe: impl FnOnce() -> (String, String)) {
    if with_builder(ui, |builder| builder.wants_tags) {
        let (name, value) = describe();
        add(ui, rect, Node::new(ui.id().with("note"), Role::Hidden, ""), || Some(Tag { kind, name, value }));
    }
}

/// Gives the control that was added last a name that needs no sight of its surroundings.
pub fn rename(ui: &Ui, id: Id, name: &str) {
    with_builder(ui, |builder| {
        if let Some(node) = builder.nodes.last_mut().filter(|node| node.id == id) {
            node.name = name.into();
        }
    });
}

/// The nodes that are added until it is dropped become a group's children.
#[must_use]
pub struct Group(Option<Context>);

impl Group {
    pub fn open(ui: &Ui, rect: Rect, node: Node) -> Self {
        if !is_shown(ui) {
            return Self(None);
        }
        let node = place(ui, rect, node, || None);
        with_builder(ui, |builder| {
            let id = builder.push(node);
            builder.parents.push(id);
        });
        Self(Some(ui.ctx().clone()))
    }

    /// Ends a group whose size was not known when it was opened.
    pub fn close_at(self, rect: Rect) {
        let Some(ctx) = &self.0 else { return };
        let rect = rect * ctx.zoom_factor();
        with_builder(ctx, |builder| {
            let id = builder.parents.last().copied();
            if let Some(node) = builder.nodes.iter_mut().rfind(|node| Some(node.id) == id) {
                node.rect = rect;
            }
        });
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if let Some(ctx) = &self.0 {
            with_builder(ctx, |builder| builder.parents.pop());
        }
    }
}

/// The words of the heading that was added last, if nothing has come since.
pub fn latest_heading(ctx: &Context) -> Option<Arc<str>> {
    with_builder(ctx, |builder| {
        builder.nodes.last().filter(|node| matches!(node.role, Role::Heading(_))).map(|node| node.name.clone())
    })
}

/// Has a screen reader say what has just happened.
pub fn announce(ctx: &Context, words: String) {
    with_builder(ctx, |builder| builder.announcements.push(words));
}

/// Has a screen reader say something that is on screen, when it appears or changes.
pub fn live(ui: &Ui, words: &str) {
    if is_shown(ui) && !words.is_empty() {
        with_builder(ui, |builder| builder.live.push(words.into()));
    }
}

/// A column and a row, as they are on screen.
pub type Spot = (usize, usize);

/// What is in a board's cell. Its name is made anew only when its hash changes.
pub trait CellContent: Hash + std::fmt::Debug {
    fn name(&self) -> String;

    /// Its name and value for the probe.
    fn tag(&self) -> (String, String);

    fn is_selected(&self) -> bool {
        false
    }
}

pub struct Grid {
    pub node: Node,
    pub rect: Rect,
    pub size: Spot,
    pub cursor: Option<Spot>,
}

impl Grid {
    pub fn add<C: CellContent>(self, ui: &Ui, content: impl Fn(Spot) -> C) {
        if !is_shown(ui) {
            return;
        }
        let (grid, (columns, rows)) = (place(ui, self.rect, self.node, || None), self.size);
        let (whole, clip, language) = (grid.rect, grid.clip, i18n::language().tag());
        let pitch = whole.size() / vec2(columns as f32, rows as f32);
        let no_name: Arc<str> = "".into();
        with_builder(ui, |builder| {
            let grid = builder.push(grid);
            builder.cursor = self.cursor.map(|spot| grid.with(spot));
            builder.cell_names.resize(columns * rows, None);
            for row in 0..rows {
                let corner = whole.min + vec2(0.0, pitch.y * row as f32);
                let (row_id, rect) = (grid.with(row), Rect::from_min_size(corner, vec2(whole.width(), pitch.y)));
                let row_node = Node::new(row_id, Role::Row, no_name.clone());
                builder.nodes.push(Node { parent: Some(grid), rect, clip, ..row_node });
                for column in 0..columns {
                    let content = content((column, row));
                    let name = cached_name(&mut builder.cell_names[row * columns + column], &content, language);
                    let tag = builder.wants_tags.then(|| content.tag());
                    builder.nodes.push(Node {
                        parent: Some(row_id),
                        rect: Rect::from_min_size(corner + vec2(pitch.x * column as f32, 0.0), pitch),
                        clip,
                        tag: tag.map(|(name, value)| Box::new(Tag { kind: Kind::Cell, name, value })),
                        ..Node::new(grid.with((column, row)), Role::GridCell(content.is_selected()), name).focusable()
                    });
                }
            }
        });
    }
}

fn cached_name<C: CellContent>(cache: &mut Option<(Id, Arc<str>)>, content: &C, language: &str) -> Arc<str> {
    let hash = Id::new((content, language));
    cache.take_if(|(known, _)| *known != hash);
    cache.get_or_insert_with(|| (hash, content.name().into())).1.clone()
}
