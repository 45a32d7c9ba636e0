//! A day's card as a link's payload.

use super::SharePayload;
use crate::play::{DailyMark, Day, DayCard, Mark, Name};
use std::collections::BTreeMap;

/// The marks are by the game's id. They may be followed by the checksums of their deals, in the same order.
type Packed = (Day, Name, BTreeMap<String, Mark>);

pub fn pack(card: &DayCard) -> SharePayload {
    let marks = card.marks.iter().map(|(game, daily)| (game.clone(), daily.mark)).collect();
    let (packed, deals): (Packed, Vec<_>) =
        ((card.day, card.name.clone(), marks), card.marks.values().map(|daily| daily.deal).collect());
    let deal = postcard::to_allocvec(&(packed, deals)).expect("a card is plain data");
    SharePayload { sender: card.ids.clone(), ..SharePayload::of(deal) }
}

pub fn unpack(payload: SharePayload) -> Option<DayCard> {
    let ((day, name, marks), rest) = postcard::take_from_bytes::<Packed>(&payload.deal).ok()?;
    let mut deals = postcard::from_bytes::<Vec<Option<u32>>>(rest).unwrap_or_default().into_iter();
    let marks =
        marks.into_iter().map(|(game, mark)| (game, DailyMark { mark, deal: deals.next().flatten() })).collect();
    Some(DayCard { day, name, ids: payload.sender, marks })
}
