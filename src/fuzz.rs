//! Fuzzes each of our own parsers with random mutations of valid input. Set `FUZZ_STEPS` for a longer run.

use crate::{
    api::account::Item,
    games::{ALL, chess, hangman, memory, mines, rps},
    link::Address,
    play::{Day, GameResult, Mark, Name, OnlineRules, Rules},
    protocol::{Hello, Request},
    settings::Settings,
    store::{backup, browser::Browser, merge::PlayerData, tests::Tab},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};

const TOKENS: &str = "\n \n\n \r { } ( ) [ ] \" \\ ; % $ . ... * - -- 0 1 9 255 -1 4294967296 18446744073709551615 é ♘ … \u{feff} \0 null";

fn mutate(bytes: &mut Vec<u8>, other: &[u8], random: &mut ChaCha8Rng) {
    let start = random.random_range(0..=bytes.len());
    let end = (start + [0, 1, 1, 4, 40].choose(random).unwrap()).min(bytes.len());
    let new = match random.random_range(0..5) {
        0 => Vec::new(),
        1 => vec![random.random()],
        2 => {
            other.iter().skip(random.random_range(0..=other.len())).take(random.random_range(1..30)).copied().collect()
        }
        3 => vec![random.random_range(b'0'..=b'9')],
        _ => (*TOKENS.split(' ').collect::<Vec<_>>().choose(random).unwrap()).into(),
    };
    bytes.splice(start..end, new);
}

fn fuzz<T: Into<Vec<u8>>>(corpus: impl IntoIterator<Item = T>, mut read: impl FnMut(&[u8])) {
    let corpus: Vec<Vec<u8>> = corpus.into_iter().map(Into::into).collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..std::env::var("FUZZ_STEPS").map_or(500, |steps| steps.parse().unwrap()) {
        let mut bytes = corpus.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..4) {
            mutate(&mut bytes, corpus.choose(&mut random).unwrap(), &mut random);
        }
        assert!(catch_unwind(AssertUnwindSafe(|| read(&bytes))).is_ok(), "on b\"{}\"", bytes.escape_ascii());
    }
}

#[test]
fn any_accepted_pgn_reads_back_the_same_after_export() {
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
    fn start<R: OnlineRules>(deal: &[u8]) {
        assert!(R::ClientGame::unpack(deal).is_none_or(|setup| R::ClientGame::start(&setup).score().is_none()));
    }
    let links = || include_str!("../tests/fixtures/links-1.tsv").lines().filter_map(|line| line.split('\t').next());
    fuzz(links().chain(["See https://example.org/#/room/ABC234", "#/group/ABCD2345", "#/pair/ABCDE23456"]), |bytes| {
        if let Ok(address) = Address::parse(&String::from_utf8_lossy(bytes), ALL) {
            assert_eq!(
                Address::parse(&address.to_string(), ALL).map(|again| again.to_string()),
                Ok(address.to_string())
            );
        }
    });
    // The checksum rejects random damage but not a crafted link, so the deals are also fuzzed directly.
    let deal =
        |link| if let Ok(Address::Shared(_, payload)) = Address::parse(link, ALL) { Some(payload.deal) } else { None };
    let starts = [start::<mines::Online>, start::<hangman::Online>, start::<memory::Online>];
    fuzz(links().filter_map(deal), |deal| {
        for start in starts {
            start(deal);
        }
    });
}

#[test]
fn backups_and_settings() {
    fuzz([&include_bytes!("../tests/fixtures/backup-1.json")[..], Settings::new(ALL).to_ron().as_bytes()], |bytes| {
        if let Ok(items) = backup::read(bytes, ALL) {
            assert_eq!(
                backup::read(backup::write(&items).as_bytes(), ALL).ok().map(|again| again.len()),
                Some(items.len())
            );
        }
        if let Ok(settings) = Settings::parse(bytes, ALL) {
            assert_eq!(Settings::parse(settings.to_ron().as_bytes(), ALL), Ok(settings));
        }
    });
}

/// Fuzzes the options and actions that a client sends, and the views that it receives.
fn fuzz_online_game<R: OnlineRules>(options: Value, actions: &[Value]) {
    let (factory, players) = (R::GAME.online.as_ref().unwrap(), vec![Name::default(); 2]);
    let deal = || (factory.deal)(&options, players.clone()).unwrap();
    let mut current_match = deal();
    let mut views = Vec::new();
    fuzz(actions.iter().chain([&options]).map(Value::to_string), |bytes| {
        let Ok(value) = serde_json::from_slice(bytes) else { return };
        assert_eq!((factory.host_seat)(&value).is_ok(), (factory.deal)(&value, players.clone()).is_ok());
        for (seat, action) in [(0, &value), (1, &value), (1, &actions[0])] {
            let before = current_match.player_view(0);
            assert!(current_match.submit(seat, action).is_ok() || current_match.player_view(0) == before);
        }
        assert_eq!((factory.resume)(&current_match.to_record()).unwrap().player_view(1), current_match.player_view(1));
        assert!(R::from_view(&serde_json::from_str(&current_match.player_view(0)).unwrap()).is_some());
        if views.len() < 50 {
            views.push(current_match.player_view(0));
        } else if current_match.outcome().is_some() || current_match.to_record().len() > 2000 {
            current_match = deal();
        }
    });
    fuzz(views, |bytes| {
        if let Ok(view) = serde_json::from_slice(bytes)
            && let Some((_, game)) = R::from_view(&view)
        {
            game.score();
        }
    });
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
    fuzz_online_game::<chess::Online>(clock, &["e7e5", "e2e4", "a7a8q"].map(|uci| json!({ "move": uci })));
    fuzz_online_game::<mines::Online>(
        json!({ "level": "Beginner" }),
        &["flag", "open", "chord"].map(|command| json!({ command: 40 })),
    );
    fuzz_online_game::<hangman::Online>(
        json!({ "language": "hu" }),
        &[json!({ "word": "ő'x y" }), json!({ "guess": "x" }), json!("hint")],
    );
    fuzz_online_game::<memory::Online>(json!({ "pairs": 3, "pictures": "Food" }), &[json!({ "turn": 1 })]);
    fuzz_online_game::<rps::Online>(
        json!({ "points_to_win": 2 }),
        &["rock", "paper"].map(|hand| json!({ "show": hand })),
    );
}

#[test]
fn the_items_of_an_account() {
    let player = &"Ann".into();
    let result = json!({ "result": GameResult { id: "a".into(), ..GameResult::sample("Ann", "beginner", 5) } });
    let save =
        json!({ "save": { "id": "a", "game": "mines", "owner": "Ann", "updated": 1, "record": "{\"actions\":[1]}" } });
    let friend = json!({ "member": ["friends", "Bo", { "20270101": { "mines": "lost" } }] });
    let identity = json!({ "player": { "name": "Anna", "renames": 1, "ids": ["p-0123456789abcdef"] } });
    let deletion = json!({ "deleted": "AAAAAP////8" });
    let (mut store, mut generation) = (Browser(Tab::default()), 0);
    fuzz([result, save, friend, identity, deletion].map(|entry| format!("{entry}\n{{}}")), |bytes| {
        generation += 1;
        let item = |id: &str| Item {
            id: id.into(),
            stamp: format!("{generation:08x}1"),
            body: String::from_utf8_lossy(bytes).into(),
        };
        let mut data = PlayerData::new(&mut store, ALL, player).unwrap();
        // The store may fill up with what has been merged before.
        if data
            .merge(&[item("a"), item(&format!("friends.{:08x}", crc32fast::hash(b"Bo"))), item("player")], 0)
            .is_err()
        {
            store = Browser(Tab::default());
            return;
        }
        for (id, stamp) in data.stamps().unwrap() {
            assert_eq!(data.item(&id, 0).unwrap().unwrap().stamp, stamp);
        }
    });
}

#[test]
fn the_daily_games_that_a_group_is_sent() {
    let day = Day(20270104);
    for game in ALL.dailies() {
        let check = game.daily_check.as_ref().unwrap();
        let deals = (check.deals)(day);
        let record = |actions: Value| json!({ "version": 2, "setup": deals[0], "players": ["Ann"], "occasion": { "daily": day }, "elapsed": 9, "actions": actions });
        let board = &deals[0]["board"];
        let sound = match game.id {
            "mines" => record(
                json!([[0, 0, { "start": { "cell": board["start"], "mines": board["mines"] } }], [5, 0, { "open": board["mines"][0] }]]),
            ),
            "memory" => {
                let mut order: Vec<_> = (0..deals[0]["cards"].as_array().unwrap().len()).collect();
                order.sort_by_key(|&card| deals[0]["cards"][card].to_string());
                record(order.into_iter().map(|card| json!([1, 0, { "turn": card }])).collect())
            }
            "hangman" => {
                let letters: std::collections::BTreeSet<_> =
                    deals[0]["word"].as_str().unwrap().chars().filter(|c| c.is_alphabetic()).collect();
                record(letters.into_iter().map(|letter| json!([1, 0, { "guess": letter }])).collect())
            }
            _ => {
                let puzzle = chess::puzzles::Puzzle::parse(deals[0].as_str().unwrap()).unwrap();
                let moves: Vec<_> =
                    deals[0].as_str().unwrap().split('\t').nth(1).unwrap().split(' ').take(puzzle.plies).collect();
                let solved = json!({ "puzzle": puzzle.id(), "moves": moves });
                let mark =
                    |record: Value| (check.replay)(&record.to_string(), day, &deals).map(|replayed| replayed.mark);
                assert_eq!(mark(solved.clone()), Some(Mark::Solved));
                assert_eq!(mark(json!({ "puzzle": puzzle.id(), "moves": moves[..2] })), Some(Mark::Lost));
                solved
            }
        };
        assert!((check.replay)(&sound.to_string(), day, &deals).is_some(), "{game:?}");
        let other_deals = (check.deals)(day.next());
        fuzz([sound.to_string()], |bytes| {
            let record = String::from_utf8_lossy(bytes);
            (check.replay)(&record, day, &deals);
            assert!((check.replay)(&record, day, &other_deals).is_none());
        });
    }
}
