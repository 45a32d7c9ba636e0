use super::*;
use crate::{
    games::{chess, hangman, mines},
    play::{Challenge, Mark, Name},
};
use proptest::prelude::*;

fn parse(message: &str) -> Result<Address, LinkError> {
    Address::parse(message, crate::games::ALL)
}

fn shared(deal: &[u8]) -> Address {
    let challenge = Some(Challenge { name: Name::new("Ánn").unwrap(), mark: Mark::Misses(2) });
    Address::Shared(&hangman::GAME, SharePayload { deal: deal.into(), challenge, sender: vec![7, u32::MAX] })
}

#[test]
fn every_screen_has_an_address_that_leads_back_to_it() {
    let addresses = [
        ("#/", Address::Home),
        ("#/mines", Address::Play(&mines::GAME)),
        ("#/mines/menu", Address::Menu(&mines::GAME)),
        ("#/mines/daily", Address::Daily(&mines::GAME)),
        ("#/mines/daily/20261224", Address::Day(&mines::GAME, crate::play::Day(20261224))),
        ("#/chess/analysis", Address::Extra(&chess::GAME, "chess-analysis")),
    ];
    for (text, address) in addresses {
        assert_eq!((address.to_string().as_str(), parse(text)), (text, Ok(address)));
    }
    for text in ["#/poker", "#/rps/daily", "#/mines/menu/more", "https://example.org/"] {
        assert_eq!(parse(text), Err(LinkError::Unknown), "{text}");
    }
}

#[test]
fn a_link_is_found_in_a_message_as_people_send_it() {
    let address = shared(&[7; 90]);
    let link = address.on("example.org/games/#/old").unwrap();
    assert!(link.starts_with("https://example.org/games/#/hangman/shared/"));
    let (head, tail) = link.split_at(72);
    for message in [
        format!("  {link}\r\n"),
        format!("Try this ({link}). Good luck!\nAnn"),
        format!("<{link}>"),
        format!("> {head}\r\n> {tail}\r\nAnn"),
        format!("{link}?fbclid=1"),
        link.replace('#', "%23"),
    ] {
        assert!(resembles(&message));
        assert_eq!(parse(&message).as_ref(), Ok(&address), "{message}");
    }
    assert!(!resembles(&format!("1. e4 {{ see {link} }}")));
}

#[test]
fn newer_wrong_game_and_overlong_links_each_have_their_own_error() {
    let newer = format!("#/mines/shared/{}", payload::encode_body(&mines::GAME, vec![2, 0, 0]));
    assert_eq!(parse(&newer), Err(LinkError::Newer));
    assert_eq!(parse(&shared(b"x").to_string().replace("hangman", "mines")), Err(LinkError::Damaged));
    assert_eq!(parse(&format!("#/mines/shared/{}", "a".repeat(1 << 20))), Err(LinkError::TooLong));
    assert_eq!(shared(&[0; 30_000]).on(""), Err(LinkError::TooLong));
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn a_cut_or_changed_link_is_refused(deal: Vec<u8>, at: prop::sample::Index, letter in "[A-Za-z0-9_-]") {
        let link = shared(&deal).to_string();
        prop_assert_eq!(parse(&link), Ok(shared(&deal)));
        let start = "#/hangman/shared/".len();
        let at = start + at.index(link.len() - start);
        prop_assert_eq!(parse(&link[..at]), Err(LinkError::Damaged));
        let changed = format!("{}{letter}{}", &link[..at], &link[at + 1..]);
        prop_assert!(changed == link || parse(&changed) == Err(LinkError::Damaged));
    }
}

#[test]
fn a_room_is_found_by_its_code_or_by_its_link_with_its_site() {
    let room = |text| match parse(text) {
        Ok(Address::Room(Invite { site, code })) => Some((code.to_string(), site.map(|site| site.socket_url()))),
        _ => None,
    };
    for (text, socket) in [
        (" abc-d23\n", None),
        ("#/room/ABCD23", None),
        ("Play? <https://example.org/games/index.html?x=1#/room/abcd23>.", Some("wss://example.org/games/api/play")),
        ("http://192.0.2.1:8080#/room/ABCD23", Some("ws://192.0.2.1:8080/api/play")),
        ("example.org/#/room/ABCD23", Some("wss://example.org/api/play")),
    ] {
        assert_eq!(room(text), Some(("ABCD23".into(), socket.map(String::from))), "{text}");
    }
    assert_eq!(["ABCD2", "ABCD234", "ABCD20", "#/room/ABC"].map(room), [None, None, None, None]);
}
