//! Bytes as short text, for a store that takes only text.

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};

pub fn pack(bytes: &[u8]) -> String {
    BASE64_STANDARD_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(bytes, 6))
}

pub fn unpack(text: &str, max_bytes: usize) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec_with_limit(&BASE64_STANDARD_NO_PAD.decode(text).ok()?, max_bytes).ok()
}
