//! One thing on screen, as a screen reader and the probe are told of it.

use bevy_egui::egui::{Id, Rect};
use serde::Serialize;
use std::sync::Arc;

/// What a node is, with the state that belongs to that. The names are ARIA's where it has one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase", tag = "role", content = "state")]
pub enum Role {
    /// Only the probe lists it.
    Hidden,
    Text,
    /// With its level, from 1.
    Heading(u8),
    Image,
    Button,
    /// A button that stays pressed.
    Toggle(bool),
    Radio(bool),
    Switch(bool),
    MenuItem,
    MenuItemCheckbox(bool),
    /// With its place, in per cent.
    Slider(u8),
    TextBox,
    RadioGroup,
    Menu,
    Dialog,
    Grid,
    Row,
    /// With whether it is selected.
    GridCell(bool),
    /// A board without cells, which takes the keys.
    Application,
}

impl Role {
    pub fn is_pressable(self) -> bool {
        use Role::*;
        matches!(self, Button | Toggle(_) | Radio(_) | Switch(_) | MenuItem | MenuItemCheckbox(_) | GridCell(_))
    }

    pub fn is_on(self) -> Option<bool> {
        match self {
            Self::Toggle(on) | Self::Radio(on) | Self::Switch(on) | Self::MenuItemCheckbox(on) => Some(on),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// It stays the same from frame to frame. A control has its egui id.
    pub id: Id,
    pub parent: Option<Id>,
    pub role: Role,
    /// In the player's language.
    pub name: Arc<str>,
    /// A field's text, or what else is written on a control.
    pub detail: String,
    pub is_enabled: bool,
    /// Whether it can have the keyboard's focus.
    pub is_focusable: bool,
    /// In the window's logical pixels.
    pub rect: Rect,
    /// The part of the window in which it can be seen.
    pub clip: Rect,
    pub tag: Option<Box<Tag>>,
}

impl Node {
    pub fn new(id: Id, role: Role, name: impl Into<Arc<str>>) -> Self {
        Self {
            id,
            parent: None,
            role,
            name: name.into(),
            detail: String::new(),
            is_enabled: true,
            is_focusable: false,
            rect: Rect::ZERO,
            clip: Rect::ZERO,
            tag: None,
        }
    }

    pub fn focusable(self) -> Self {
        Self { is_focusable: true, ..self }
    }

    /// False when it is scrolled out of sight.
    pub fn is_visible(&self) -> bool {
        self.clip.contains(self.rect.center())
    }
}

/// What the probe calls a node. A cell's name and value are the same in every language.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub kind: Kind,
    pub name: String,
    pub value: String,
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
