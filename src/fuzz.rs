//! Feeds each reader that we wrote with sound input that has been spoilt at random. `FUZZ_STEPS` asks for a longer run.

use crate::{
    games::{self, chess, hangman, memory, mines, rps},
    link::Address,
    play::{Duel, Name, Rules},
    protocol::{Hello, Request},
    settings::Settings,
    store::backup,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};

const SCRAPS: &str = "\n \n\n \r { } ( ) [ ] \" \\ ; % $ . ... * - -- 0 1 9 255 -1 4294967296 18446744073709551615 é ♘ … \u{feff} \0 null";

fn spoil(bytes: &mut Vec<u8>, other: &[u8], random: &mut ChaCha8Rng) {
    let start = random.random_range(0..=bytes.len());
    let end = (start + [0, 1, 1, 4, 40].choose(random).unwrap()).min(bytes.len());
    let new = match random.random_range(0..5) {
        0 => Vec::new(),
        1 => vec![random.random()],
        2 => {
            other.iter().skip(random.random_range(0..=other.len())).take(random.random_range(1..30)).copied().collect()
        }
        3 => vec![random.random_range(b'0'..=b'9')],
        _ => (*SCRAPS.split(' ').collect::<Vec<_>>().choose(random).unwrap()).into(),
    };
    bytes.splice(start..end, new);
}

fn fuzz<T: Into<Vec<u8>>>(sound: impl IntoIterator<Item = T>, mut read: impl FnMut(&[u8])) {
    let (sound, mut random): (Vec<Vec<u8>>, _) =
        (sound.into_iter().map(Into::into).collect(), ChaCha8Rng::seed_from_u64(1));
    for _ in 0..std::env::var("FUZZ_STEPS").map_or(500, |steps| steps.parse().unwrap()) {
        let mut bytes = sound.choose(&mut random).unwrap().clone();
        (0..random.random_range(1..4)).for_each(|_| spoil(&mut bytes, sound.choose(&mut random).unwrap(), &mut random));
        assert!(catch_unwind(AssertUnwindSafe(|| read(&bytes))).is_ok(), "on b\"{}\"", bytes.escape_ascii());
    }
}

#[test]
fn whatever_pgn_is_taken_is_written_so_that_it_reads_back_the_same() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pgn")).unwrap();
    let mut files: Vec<_> = files.map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    files.retain(|file| file.len() < 4000);
    files.sort();
    fuzz(files, |bytes| {
        for game in chess::pgn::Reader::new(bytes).flatten().filter_map(|reading| reading.game.ok()) {
            let written = chess::pgn::write(&game.tree);
            let again = chess::pgn::Reader::new(written.as_bytes())
                .flatten()
                .map(|reading| reading.game.ok().map(|game| game.end));
            assert_eq!(again.collect::<Vec<_>>(), [Some(game.end)], "{written}");
        }
    });
}

#[test]
fn boards_and_positions() {
    fuzz(["mines 3\n1##F\n12##\n01##", "*..\n.*.\n...", "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9"], |bytes| {
        let text = String::from_utf8_lossy(bytes);
        if let Ok(analysis) = mines::notation::analyse(&text.lines().map(String::from).collect::<Vec<_>>(), 1) {
            assert!(analysis.json().is_object() && !analysis.to_string().is_empty());
        }
        if let Ok(position) = chess::fen::parse(&text, None) {
            assert_eq!(chess::fen::parse(&chess::fen::write(&position), None).ok(), Some(position));
        }
    });
}

#[test]
fn links_and_the_deals_in_them() {
    fn start<D: Duel>(deal: &[u8]) {
        assert!(D::Seen::unpack(deal).is_none_or(|setup| D::Seen::start(&setup).score().is_none()));
    }
    let links = || include_str!("../tests/fixtures/links-1.tsv").lines().filter_map(|line| line.split('\t').next());
    fuzz(links().chain(["See https://example.org/#/room/ABC234"]), |bytes| {
        if let Ok(address) = Address::parse(&String::from_utf8_lossy(bytes)) {
            assert_eq!(Address::parse(&address.to_string()).map(|again| again.to_string()), Ok(address.to_string()));
        }
    });
    // The checksum keeps chance out, but not a made-up link.
    let deal = |link| if let Ok(Address::Shared(_, parcel)) = Address::parse(link) { Some(parcel.deal) } else { None };
    let starts = [start::<mines::Online>, start::<hangman::Online>, start::<memory::Online>];
    fuzz(links().filter_map(deal), |deal| starts.iter().for_each(|start| start(deal)));
}

#[test]
fn backups_and_settings() {
    fuzz([&include_bytes!("../tests/fixtures/backup-1.json")[..], Settings::default().to_ron().as_bytes()], |bytes| {
        if let Ok(items) = backup::read(bytes) {
            assert_eq!(backup::read(backup::write(&items).as_bytes()).ok().map(|again| again.len()), Some(items.len()));
        }
        if let Ok(settings) = Settings::parse(bytes) {
            assert_eq!(Settings::parse(settings.to_ron().as_bytes()), Ok(settings));
        }
    });
}

/// Spoils what a client sends, and what it is sent.
fn duel<D: Duel>(wish: Value, actions: &[Value]) {
    let (umpire, players) = (games::umpire(D::GAME.id).unwrap(), vec![Name::default(); 2]);
    let deal = || (umpire.deal)(&wish, players.clone()).unwrap();
    let (mut referee, mut sights) = (deal(), Vec::new());
    fuzz(actions.iter().chain([&wish]).map(Value::to_string), |bytes| {
        let Ok(value) = serde_json::from_slice(bytes) else { return };
        assert_eq!((umpire.host_seat)(&value).is_ok(), (umpire.deal)(&value, players.clone()).is_ok());
        for (seat, action) in [(0, &value), (1, &value), (1, &actions[0])] {
            let before = referee.sight(0);
            assert!(referee.judge(seat, action).is_ok() || referee.sight(0) == before);
        }
        assert_eq!((umpire.resume)(&referee.to_record()).unwrap().sight(1), referee.sight(1));
        assert!(D::see(&serde_json::from_value(referee.sight(0)).unwrap()).is_some());
        if sights.len() < 50 {
            sights.push(referee.sight(0).to_string());
        } else if referee.outcome().is_some() || referee.to_record().len() > 2000 {
            referee = deal();
        }
    });
    fuzz(sights, |bytes| drop(serde_json::from_slice(bytes).map(|sight| D::see(&sight).map(|(_, game)| game.score()))));
}

#[test]
fn the_protocol() {
    let hello = json!({ "version": 1, "type": "join", "code": "ABC234", "name": "Ann", "token": "0123" });
    fuzz(
        [hello, json!({ "type": "act", "number": 1, "round": 1, "action": "draw" })].map(|message| message.to_string()),
        |bytes| {
            let again = serde_json::from_slice::<Hello>(bytes)
                .map(|hello| serde_json::from_value::<Hello>(json!(hello)).is_ok());
            assert!(again.unwrap_or(true));
            serde_json::from_slice::<Request>(bytes).ok();
        },
    );
    let clock = json!({ "side": "Random", "clock": { "minutes": 1, "increment": 0 }, "chess960": true });
    duel::<chess::Online>(clock, &["e7e5", "e2e4", "a7a8q"].map(|uci| json!({ "move": uci })));
    duel::<mines::Online>(json!({ "level": "Beginner" }), &["flag", "open", "chord"].map(|deed| json!({ deed: 40 })));
    duel::<hangman::Online>(
        json!({ "language": "hu" }),
        &[json!({ "word": "ő'x y" }), json!({ "guess": "x" }), json!("hint")],
    );
    duel::<memory::Online>(json!({ "pairs": 3, "pictures": "Food" }), &[json!({ "turn": 1 })]);
    duel::<rps::Online>(json!({ "points_to_win": 2 }), &["rock", "paper"].map(|hand| json!({ "show": hand })));
}
