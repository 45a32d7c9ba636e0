//! What a shared link carries, and the code that it travels as.

use super::LinkError;
use crate::play::{Challenge, Game};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

const VERSION: u8 = 1;
/// Messengers leave a final `-` or `_` out of a link.
const END: char = 'z';

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    /// In its game's own packing.
    pub deal: Vec<u8>,
    pub challenge: Option<Challenge>,
}

impl Parcel {
    /// A checksum, and then the version and the parcel, scrambled so that no glance shows the answer.
    pub(super) fn encode(&self, game: &Game) -> String {
        seal(game, postcard::to_allocvec(&(VERSION, self)).expect("a parcel is plain data"))
    }

    pub(super) fn decode(game: &Game, code: &str) -> Result<Self, LinkError> {
        let bytes = code.strip_suffix(END).and_then(|code| URL_SAFE_NO_PAD.decode(code).ok());
        let mut bytes = bytes.ok_or(LinkError::Damaged)?;
        let (sum, body) = bytes.split_first_chunk_mut().ok_or(LinkError::Damaged)?;
        scramble(body, *sum);
        match body {
            _ if checksum(game, body) != *sum => Err(LinkError::Damaged),
            [VERSION, parcel @ ..] => postcard::from_bytes(parcel).or(Err(LinkError::Damaged)),
            _ => Err(LinkError::Newer),
        }
    }
}

pub(super) fn seal(game: &Game, mut body: Vec<u8>) -> String {
    let sum = checksum(game, &body);
    scramble(&mut body, sum);
    format!("{}{END}", URL_SAFE_NO_PAD.encode([&sum[..], &body].concat()))
}

fn checksum(game: &Game, body: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[game.id.as_bytes(), body].concat()).to_le_bytes()
}

fn scramble(body: &mut [u8], key: [u8; 4]) {
    let mut mask = vec![0; body.len()];
    ChaCha8Rng::from_seed(std::array::from_fn(|index| key[index % 4])).fill_bytes(&mut mask);
    body.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
}
