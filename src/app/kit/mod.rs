//! The app's own widgets, so that every screen looks and answers alike.

mod button;
mod confetti;
mod controls;
mod dialog;
mod encoding;
mod field;
mod gauges;
mod layout;
mod menu;
mod picture_choice;
mod qr_code;
pub mod taps;
mod text;
mod verdict;

pub use super::frame::{dialog_is_open, is_reachable};
pub use super::theme::fonts::icons::bold as icon;
pub use button::{Button, control};
pub use confetti::confetti;
pub use controls::{article, bar, choice, fold, heading, progress, radio_group, slider, stepper, toggle};
pub use dialog::{confirm, dialog, dialog_with_action, question};
pub use encoding::{encoding_choice, encoding_note};
pub use field::{Field, Typed, field_id, focus_field, is_typing, labelled_field};
pub use gauges::{curtain, gauge, pips, stars};
pub use layout::{
    Cut, GAP, TOUCH, card, column_card, is_narrow, is_strip, line, line_with_end, parts, scroll, strip_buttons,
};
pub use menu::{dropdown, list_row, list_row_height, menu_item, rule, stack_tools, toolbar};
pub use picture_choice::{Thumbnail, picture_choice};
pub use qr_code::qr_code;
pub use text::{Text, paint_icon};
pub use verdict::Verdict;
