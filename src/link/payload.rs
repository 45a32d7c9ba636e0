//! The payload of a shared link, and its encoding as text.

use super::LinkError;
use crate::play::{Challenge, Game, PublicId};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

const VERSION: u8 = 1;
/// Ends every encoded payload, because messengers leave a final `-` or `_` out of a link.
const TERMINATOR: char = 'z';

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SharePayload {
    /// The deal, as [`crate::play::Rules::pack`] encodes it.
    pub deal: Vec<u8>,
    pub challenge: Option<Challenge>,
    /// Whose result the link has. It follows the other fields, if it is there at all.
    #[serde(skip)]
    pub sender: Vec<PublicId>,
}

impl SharePayload {
    /// A deal with no result.
    pub fn of(deal: Vec<u8>) -> Self {
        Self { deal, challenge: None, sender: Vec::new() }
    }

    /// Encodes a checksum followed by the version and the payload. The last two are scrambled, so that the link does
    /// not reveal the game's answer.
    pub(super) fn encode(&self, game: &Game) -> String {
        let body = match &self.sender[..] {
            [] => postcard::to_allocvec(&(VERSION, self)),
            sender => postcard::to_allocvec(&(VERSION, self, sender)),
        };
        encode_body(game, body.expect("a payload is plain data"))
    }

    pub(super) fn decode(game: &Game, code: &str) -> Result<Self, LinkError> {
        let bytes = code.strip_suffix(TERMINATOR).and_then(|code| URL_SAFE_NO_PAD.decode(code).ok());
        let mut bytes = bytes.ok_or(LinkError::Damaged)?;
        let (sum, body) = bytes.split_first_chunk_mut().ok_or(LinkError::Damaged)?;
        scramble(body, *sum);
        match body {
            _ if checksum(game, body) != *sum => Err(LinkError::Damaged),
            [VERSION, payload @ ..] => {
                let (payload, rest) = postcard::take_from_bytes(payload).or(Err(LinkError::Damaged))?;
                Ok(Self { sender: postcard::from_bytes(rest).unwrap_or_default(), ..payload })
            }
            _ => Err(LinkError::Newer),
        }
    }
}

pub(super) fn encode_body(game: &Game, mut body: Vec<u8>) -> String {
    let sum = checksum(game, &body);
    scramble(&mut body, sum);
    format!("{}{TERMINATOR}", URL_SAFE_NO_PAD.encode([&sum[..], &body].concat()))
}

fn checksum(game: &Game, body: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[game.id.as_bytes(), body].concat()).to_le_bytes()
}

fn scramble(body: &mut [u8], key: [u8; 4]) {
    let mut mask = vec![0; body.len()];
    ChaCha8Rng::from_seed(std::array::from_fn(|index| key[index % 4])).fill_bytes(&mut mask);
    for (byte, mask) in body.iter_mut().zip(mask) {
        *byte ^= mask;
    }
}
