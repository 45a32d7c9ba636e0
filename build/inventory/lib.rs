//! Stands in for the `inventory` crate, and collects nothing.
//!
//! A dependency turns on bevy_reflect's default features, which list every reflected type of Bevy
//! through `inventory`. The linker must then keep the reflection of them all, though nothing reads it.

#![no_std]

#[macro_export]
macro_rules! collect {
    ($($anything:tt)*) => {};
}

#[macro_export]
macro_rules! submit {
    ($($anything:tt)*) => {};
}

pub use Collected::iter;

/// `inventory::iter::<T>` is a value that can be iterated, which a variant can be.
#[allow(non_camel_case_types)]
pub enum Collected<T> {
    iter,
    Never(T),
}

impl<T> IntoIterator for Collected<T> {
    type Item = T;
    type IntoIter = core::iter::Empty<T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
