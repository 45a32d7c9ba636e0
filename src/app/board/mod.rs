//! What boards share: where they stand, which cell is where, and the presses and keys that they get.

mod geometry;
mod input;
mod layout;

pub use super::semantics::Spot;
pub use geometry::{Geometry, zoom_button};
pub use input::{Input, hold_focus, hold_keys, inputs, keys};
pub use layout::{BoardLayout, LayoutRequest};
