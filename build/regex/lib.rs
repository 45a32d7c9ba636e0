//! Stands in for the `regex` crate, whose engines and Unicode tables would be about 200 kB of the download.
//!
//! Only naga_oil uses it, to preprocess shaders, and those are ASCII. CI checks that no other crate does.

pub use regex_lite::*;
