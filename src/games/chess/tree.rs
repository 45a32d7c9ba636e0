//! A game with its tags, comments and variations. Nothing here recurses, so any depth is safe.

use super::notation;
use shakmaty::{Chess, Color, Move, Position, san::SanPlus};

pub type NodeId = usize;
/// The starting position, before any move.
pub const ROOT: NodeId = 0;

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub parent: NodeId,
    /// The first child continues the line, and the others are its variations.
    pub children: Vec<NodeId>,
    /// `None` for a null move, and at the root.
    pub played: Option<Move>,
    /// The comment that opens a variation.
    pub preface: String,
    pub comment: String,
    pub glyphs: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Tree {
    pub tags: Vec<(String, String)>,
    pub start: Chess,
    nodes: Vec<Node>,
}

/// A token of a game's movetext, as [`Tree::steps`] lists them in written order.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Move { id: NodeId, number: u32, side: Color, san: SanPlus },
    BeginVariation,
    EndVariation,
}

impl Tree {
    pub fn new(start: Chess) -> Self {
        Self { tags: Vec::new(), start, nodes: vec![Node::default()] }
    }

    /// A tag's value, unless it is missing or says only that it is unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(key, _)| key == name)?;
        value.contains(|c| !"?. ".contains(c)).then_some(value)
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        let value = crate::text::printable(value.trim());
        match self.tags.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name.into(), value)),
        }
    }

    pub fn result(&self) -> &str {
        self.tag("Result").unwrap_or("*")
    }

    /// One more than the highest id so far.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a legal move after `parent`: as its continuation, or else as a further variation.
    pub fn add(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let id = self.nodes.len();
        self.nodes.push(Node { parent, played, ..Node::default() });
        self.nodes[parent].children.push(id);
        id
    }

    /// The child of `parent` that has this move, if any.
    pub fn find(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|&child| self[child].played == Some(played))
    }

    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self[id].children.first().copied()
    }

    /// The last node of the line that `id` is on.
    pub fn end_of(&self, id: NodeId) -> NodeId {
        std::iter::successors(Some(id), |&id| self.next(id)).last().unwrap_or(id)
    }

    /// The moves that lead to `id`, first to last.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> =
            std::iter::successors(Some(id), |&id| Some(self[id].parent)).take_while(|&id| id != ROOT).collect();
        path.reverse();
        path
    }

    pub fn position(&self, id: NodeId) -> Chess {
        let mut position = self.start.clone();
        for step in self.path(id) {
            notation::play(&mut position, self[step].played);
        }
        position
    }

    /// The first move of the innermost variation that `id` is in; `None` on the main line.
    pub fn variation_of(&self, id: NodeId) -> Option<NodeId> {
        self.path(id).into_iter().rfind(|&step| self.next(self[step].parent) != Some(step))
    }

    /// Swaps the variation that `id` is in with the line that it branches from.
    pub fn promote(&mut self, id: NodeId) {
        let Some(first) = self.variation_of(id) else { return };
        let parent = self[first].parent;
        let preface = std::mem::take(&mut self[first].preface);
        // Only a variation has a place for a comment before its first move.
        append(&mut self[parent].comment, &preface);
        self[parent].children.sort_by_key(|&child| child != first);
    }

    /// Removes a move and all that follows it. The first variation, if there is one, takes its place.
    pub fn delete(&mut self, id: NodeId) {
        let parent = self[id].parent;
        self[parent].children.retain(|&child| child != id);
        if let Some(successor) = self.next(parent) {
            let preface = std::mem::take(&mut self[successor].preface);
            append(&mut self[parent].comment, &preface);
        }
    }

    pub fn steps(&self) -> Vec<Step> {
        enum Task {
            /// Emits the moves after a node, given the position at that node.
            After(NodeId, Chess),
            /// Emits a whole variation, given the position before it.
            Variation(NodeId, Chess),
            End,
        }
        let mut steps = Vec::new();
        let mut tasks = vec![Task::After(ROOT, self.start.clone())];
        let play = |id: NodeId, mut position: Chess, steps: &mut Vec<Step>| {
            let number = position.fullmoves().get();
            let side = position.turn();
            steps.push(Step::Move { id, number, side, san: notation::play_and_name(&mut position, self[id].played) });
            Task::After(id, position)
        };
        while let Some(task) = tasks.pop() {
            match task {
                Task::After(id, position) => {
                    let Some((&main, others)) = self[id].children.split_first() else { continue };
                    tasks.push(play(main, position.clone(), &mut steps));
                    tasks.extend(others.iter().rev().map(|&other| Task::Variation(other, position.clone())));
                }
                Task::Variation(id, position) => {
                    steps.push(Step::BeginVariation);
                    tasks.extend([Task::End, play(id, position, &mut steps)]);
                }
                Task::End => steps.push(Step::EndVariation),
            }
        }
        steps
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

impl std::ops::IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id]
    }
}

/// Adds `text` to a comment in the form that PGN keeps: single spaces, an empty line between
/// paragraphs, no control characters, and round brackets for the braces that would end it.
pub fn append(comment: &mut String, text: &str) {
    let mut separator = " ";
    for line in text.split('\n') {
        let mut words = line
            .split(|c: char| c.is_whitespace() || crate::text::is_control(c))
            .filter(|word| !word.is_empty())
            .peekable();
        if words.peek().is_none() {
            separator = "\n\n";
        }
        for word in words {
            if !comment.is_empty() {
                comment.push_str(separator);
            }
            comment.extend(word.chars().map(|c| match c {
                '{' => '(',
                '}' => ')',
                _ => c,
            }));
            separator = " ";
        }
    }
}
