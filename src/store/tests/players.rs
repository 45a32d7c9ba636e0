//! What is a player's stays theirs: through the upgrade to ids, a rename and a backup.

use super::{notes::PlayerNote, *};
use crate::play::{Friends, Player};

const FRIENDS: &str = r#"{"Bo":{"20270101":{"mines":"lost"}}}"#;

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn names(store: &CachedStore) -> Vec<&str> {
    store.players().listed().map(|player| player.name.as_str()).collect()
}

fn rename(store: &mut CachedStore, person: &Person, new: &str) {
    let (id, new) = (person.id.clone(), name(new));
    store.edit_players(move |players| players.change(&id, |player| player.rename(&new)));
}

/// The numbers of a player's results, unfinished games and friends.
fn holdings(store: &mut CachedStore, person: &Person) -> [usize; 3] {
    let results = store.results("mines").into_iter().filter(|result| result.local_players().contains(person)).count();
    let friends = Friends::parse(store.note(&PlayerNote::Friends.key(&person.id)));
    [results, store.saves(&GAME, Slot::Unfinished, person).len(), friends.sorted().len()]
}

/// Gives the current player a result, an unfinished game and a friend, under a name of their own if there is one.
fn play(store: &mut CachedStore, called: Option<&str>) -> Person {
    let person = store.settings().player;
    store.add_result(
        GameResult { players: vec![person.clone()], ..GameResult::sample("A", "beginner", 1) },
        "{}".into(),
    );
    store.save(Saved { owner: person.clone(), ..saved(&crate::play::fresh_id(), 1) });
    store.set_note(&PlayerNote::Friends.key(&person.id), FRIENDS.into());
    called.inspect(|new| rename(store, &person, new));
    person
}

fn restore(store: &mut CachedStore, file: Vec<u8>) {
    store.run_task(move |reader| crate::store::restore(&file[..], ALL, reader.store())).unwrap();
}

/// The keys of a browser whose nameless player has played online as Ann, in the format before ids.
fn old_browser() -> Tab {
    let result = |id, players: &str, level| {
        let outcomes = if players.contains(',') { r#""won","lost""# } else { r#""won""# };
        format!(
            r#"{{"id":"{id}","game":"mines","finished":1,"players":[{players}],"millis":1,"level":"{level}","outcomes":[{outcomes}],"moves":1,"ranked":true}}"#
        )
    };
    let mut tab = Tab::default();
    for (key, value) in [
        ("version", "2"),
        ("settings", r#"(players: ["PLAYER", "Cy"], sight: {"PLAYER": (interface_size: 150, high_contrast: true)})"#),
        ("result/a", &result("a", r#""PLAYER""#, "beginner")),
        ("result/b", &result("b", r#""Ann","Cy""#, "online")),
        ("result/c", &result("c", r#""Cy""#, "beginner")),
        ("save/d", r#"{"id":"d","game":"mines","owner":"PLAYER","updated":1,"record":"{}"}"#),
        ("note/friends/PLAYER", FRIENDS),
        ("note/online/name", "Ann"),
    ] {
        tab.set(&format!("parlour/{key}"), value).unwrap();
    }
    tab
}

#[test]
fn a_browsers_store_from_before_ids_opens_whole_and_follows_a_rename() {
    let tab = old_browser();
    let mut store = CachedStore::in_browser(ALL, tab.clone());
    let ann = store.settings().player;
    assert_eq!(names(&store), ["Ann", "Cy"]);
    rename(&mut store, &ann, "Anna");

    let mut store = CachedStore::in_browser(ALL, tab);
    let (settings, cy) = (store.settings(), store.players().called(&name("Cy")));
    assert_eq!((&settings.player, settings.player.name.as_str(), settings.sight().high_contrast), (&ann, "Anna", true));
    assert_eq!([holdings(&mut store, &ann), holdings(&mut store, &cy)], [[2, 1, 1], [1, 0, 0]]);
}

#[test]
fn a_full_browser_from_before_ids_still_shows_all_that_it_has() {
    let mut tab = old_browser();
    tab.set("parlour/version", "3").unwrap();
    tab.set_full(true);
    let mut store = CachedStore::in_browser(ALL, tab);
    let ann = store.settings().player;
    assert_eq!(holdings(&mut store, &ann), [2, 1, 1]);
}

#[test]
fn a_backup_brings_back_players_tallies_and_unfinished_games_on_a_new_device_and_adds_nothing_twice() {
    let mut old = CachedStore::in_browser(ALL, Tab::default());
    play(&mut old, Some("Ann"));
    let bo = old.players().newcomer(&name("Bo"));
    old.edit_players(move |players| players.admit(bo.clone()));
    let file = export(&mut old);
    on_each_store(|open| {
        let person = open().settings().player;
        for _ in 0..2 {
            restore(&mut open(), file.clone());
            assert_eq!((names(&open()), holdings(&mut open(), &person)), (vec!["Ann", "Bo"], [1, 1, 1]));
        }
    });
}

#[test]
fn a_backup_gives_nothing_to_another_player_of_the_same_name() {
    let mut other = CachedStore::in_browser(ALL, Tab::default());
    play(&mut other, Some("Ann"));
    let file = export(&mut other);
    on_each_store(|open| {
        play(&mut open(), Some("Ann"));
        restore(&mut open(), file.clone());
        let anns: Vec<_> = open().players().listed().map(Player::person).collect();
        assert_eq!(anns.iter().map(|ann| holdings(&mut open(), ann)).collect::<Vec<_>>(), [[1, 1, 1]; 2]);
    });
}

#[test]
fn a_backup_that_lacks_the_browsers_older_records_says_so() {
    let tab = Tab::default();
    let mut store = CachedStore::in_browser(ALL, tab.clone());
    play(&mut store, None);
    tab.lose_records(true);
    let (count, loss) = store.run_task(|reader| (reader.export(ALL, Vec::new()).unwrap(), reader.describe_loss()));
    assert!(count == 1 && loss.unwrap().contains("older replays") && !store.is_damaged());
}

#[test]
fn each_commit_waits_for_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let db = sqlite::connect(&folder.path().join("a.db"), &sqlite::PLAYER_SCHEMA, Default::default()).unwrap();
    sqlite::prepare(&db).unwrap();
    assert_eq!(db.pragma_query_value(None, "synchronous", |row| row.get(0)), Ok(2));
}
