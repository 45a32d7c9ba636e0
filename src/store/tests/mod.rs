mod damage;
mod players;
mod tab;
mod two_windows;

pub use tab::Tab;

use super::backup::Imported;
use super::{
    browser::{Browser, KeyValueStore},
    *,
};
use crate::{
    games::{ALL, mines::GAME},
    play::{Name, Person, Selection, Slot},
    settings::Settings,
};
use std::{fs, path::Path};
use tab::QUOTA;

/// Runs a test on each kind of store. The test gets a function that opens the same data anew, as another window would.
fn on_each_store(test: impl Fn(&dyn Fn() -> CachedStore)) {
    let (folder, tab) = (tempfile::tempdir().unwrap(), Tab::default());
    test(&|| open(folder.path()));
    test(&|| CachedStore::in_browser(ALL, tab.clone()));
}

/// The native store, once it has been read.
fn open(folder: &Path) -> CachedStore {
    let mut store = CachedStore::in_folder(ALL, folder.into(), || {});
    store.finish();
    store
}

fn record(store: &mut CachedStore, id: &str) -> Option<String> {
    store.finished_game(id).map(|(_, record)| record)
}

fn count(store: &mut CachedStore) -> usize {
    store.finish();
    store.summary(&GAME).count()
}

fn import(store: &mut CachedStore, items: &[backup::Item]) -> Result<Imported> {
    let file = backup::write(items);
    store.run_task(move |reader| reader.import(&backup::read(file.as_bytes(), ALL).unwrap()))
}

fn export(store: &mut CachedStore) -> Vec<u8> {
    store.run_task(|reader| {
        let mut file = Vec::new();
        reader.export(ALL, &mut file).unwrap();
        file
    })
}

fn faults(store: &mut CachedStore) -> Vec<String> {
    store.finish();
    store.take_problems().into_iter().map(|problem| problem.words).collect()
}

fn latest_save(store: &mut CachedStore, owner: Name) -> Option<Saved> {
    store.saves(&GAME, Slot::Unfinished, &owner.into()).first().copied().cloned()
}

/// JSON that packing does not shrink.
fn noise(characters: usize) -> String {
    format!("{:?}", (0..characters / 22).map(|_| crate::play::fresh_id()).collect::<String>())
}

fn win(store: &mut CachedStore, name: &str) -> GameResult {
    let result = GameResult::sample(name, "beginner", 1234);
    store.add_result(result.clone(), "{}".into());
    result
}

fn saved(id: &str, updated: i64) -> Saved {
    Saved {
        id: id.into(),
        slot: "mines".into(),
        owner: Person::default(),
        players: Vec::new(),
        updated,
        record: "{}".into(),
    }
}

#[test]
fn a_result_is_kept_whole_until_it_is_deleted() {
    on_each_store(|open| {
        let result = win(&mut open(), "美咲'; --");
        assert_eq!(open().results("mines"), std::slice::from_ref(&result));
        assert_eq!((open().results("chess").len(), record(&mut open(), &result.id).as_deref()), (0, Some("{}")));
        open().delete_results(Selection::Ids(vec![result.id.clone()]));
        assert_eq!((open().results("mines").len(), record(&mut open(), &result.id)), (0, None));
    });
}

#[test]
fn the_summary_follows_changes_from_this_window_and_others() {
    on_each_store(|open| {
        let (mut store, mut other) = (open(), open());
        let names = |store: &mut CachedStore| {
            store.finish();
            store.summary(&GAME).latest().rev().map(|result| result.players[0].to_string()).collect::<String>()
        };
        let first = win(&mut store, "A");
        assert_eq!(count(&mut store), 1);
        store.finish();
        win(&mut other, "B");
        other.finish();
        assert_eq!(names(&mut store).len(), 2);
        store.delete_results(Selection::Ids(vec![first.id]));
        assert_eq!(count(&mut store), 1);
        assert_eq!(names(&mut other), "B");
        other.delete_results(other.summary(&GAME).select_level("*").0);
        assert_eq!((names(&mut other), names(&mut store)), (String::new(), String::new()));
    });
}

#[test]
fn changes_made_while_the_thread_reads_count_once() {
    let folder = tempfile::tempdir().unwrap();
    let old = |finished| backup::Item::new(GameResult { finished, ..GameResult::sample("A", "expert", 1) }, None);
    import(&mut open(folder.path()), &(0..2000).map(old).collect::<Vec<_>>()).unwrap();
    let mut store = CachedStore::in_folder(ALL, folder.path().into(), || {});
    for round in 0..300 {
        let id = win(&mut store, "B").id;
        store.save(saved("a", round));
        assert_eq!(latest_save(&mut store, Name::default()), Some(saved("a", round)));
        if round % 50 == 0 {
            store.delete_results(Selection::Ids(vec![id]));
        }
    }
    assert_eq!(count(&mut store), 2294);
    store.finish();
    let page = store.page(&GAME, 2290, 30);
    assert_eq!(page.iter().map(|result| result.finished).collect::<Vec<_>>(), [3, 2, 1, 0]);
    drop(store);
    assert_eq!(open(folder.path()).results("mines").len(), 2294);
}

#[test]
fn play_goes_on_during_a_long_task_and_the_summary_includes_what_it_added() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = CachedStore::in_folder(ALL, folder.path().into(), || {});
    let (release, held) = std::sync::mpsc::channel();
    let mut answer = store.spawn_task(move |reader| {
        held.recv().unwrap();
        reader.import(&[backup::Item::new(GameResult::sample("A", "expert", 1), None)]).unwrap().added
    });
    let id = win(&mut store, "B").id;
    assert_eq!((record(&mut store, &id).as_deref(), answer.take()), (Some("{}"), None));
    release.send(()).unwrap();
    store.finish();
    assert_eq!((answer.take(), store.summary(&GAME).count()), (Some(1), 2));
}

#[test]
fn a_note_is_kept() {
    on_each_store(|open| {
        open().set_note("words", "ä\nő".into());
        assert_eq!([open().note("words"), open().note("other")], ["ä\nő", ""]);
    });
}

#[test]
fn two_windows_keep_each_others_unfinished_games() {
    on_each_store(|open| {
        open().save(saved("a", 1));
        open().save(saved("b", 2));
        assert_eq!(latest_save(&mut open(), Name::default()), Some(saved("b", 2)));
        assert_eq!(latest_save(&mut open(), Name::guest()), None);
        open().delete_save("b");
        assert_eq!(latest_save(&mut open(), Name::default()), Some(saved("a", 1)));
    });
}

#[test]
fn windows_that_start_and_write_at_once_lose_no_result() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|threads| {
        for _ in 0..4 {
            threads.spawn(|| {
                let mut store = open(folder.path());
                for _ in 0..25 {
                    win(&mut store, "Ann");
                }
            });
        }
    });
    assert_eq!(open(folder.path()).results("mines").len(), 100);
}

#[test]
fn a_locked_store_is_reported_once_and_gets_the_result_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    win(&mut store, "Ann");
    store.finish();
    let other = rusqlite::Connection::open(folder.path().join("parlour.db")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    win(&mut store, "Bo");
    win(&mut store, "Cy");
    assert!(matches!(&faults(&mut store)[..], [fault] if fault.contains("locked")));
    assert_eq!((store.results("mines").len(), store.summary(&GAME).count()), (3, 3));
    drop((store, other));
    assert_eq!(open(folder.path()).results("mines").len(), 3);
}

#[test]
fn an_unusable_store_is_reported_and_left_untouched() {
    fn sql(file: &Path, sql: &str) {
        rusqlite::Connection::open(file).unwrap().execute_batch(sql).unwrap();
    }
    type Damage = fn(&Path);
    let cases: [(&str, Damage); 5] = [
        ("damaged", |file| fs::write(file, "my shopping list, not a database").unwrap()),
        ("damaged", |file| fs::write(file, [&fs::read(file).unwrap()[..4096], &[7; 40_000]].concat()).unwrap()),
        ("damaged", |file| sql(file, "PRAGMA application_id = 7")),
        ("newer", |file| sql(file, "PRAGMA user_version = 99")),
        ("read-only", |file| {
            let mut permissions = file.metadata().unwrap().permissions();
            permissions.set_readonly(true);
            fs::set_permissions(file, permissions).unwrap();
        }),
    ];
    for (word, damage) in cases {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("parlour.db");
        win(&mut open(folder.path()), "Ann");
        damage(&file);
        let before = fs::read(&file).unwrap();

        let mut store = open(folder.path());
        let result = win(&mut store, "Bo");
        store.save(saved("a", 1));
        assert!(store.results("mines").contains(&result));
        assert!(latest_save(&mut store, Name::default()).is_some());
        let faults = faults(&mut store);
        assert!(matches!(&faults[..], [fault] if fault.contains(word)), "{word}: {faults:?}");
        drop(store);
        assert!(fs::read(&file).unwrap() == before, "{word}");
    }
}

#[test]
fn a_newer_browser_store_is_reported_and_left_untouched() {
    let mut tab = Tab::default();
    tab.set("parlour/version", "99").unwrap();
    let mut store = CachedStore::in_browser(ALL, tab.clone());
    win(&mut store, "Ann");
    assert!(faults(&mut store)[0].contains("newer"));
    assert_eq!((store.results("mines").len(), tab.starting_with("").unwrap().len()), (1, 1));
}

#[test]
fn a_result_added_again_to_a_full_browser_store_counts_once() {
    let (tab, result) = (Tab::default(), GameResult::sample("A", "beginner", 1));
    for _reload in 0..2 {
        let mut store = CachedStore::in_browser(ALL, tab.clone());
        store.add_result(result.clone(), noise(2 * QUOTA));
        assert_eq!((store.summary(&GAME).count(), store.unsaved_results().len()), (1, 1));
    }
}

#[test]
fn broken_settings_are_explained_and_copied_once() {
    let folder = tempfile::tempdir().unwrap();
    let broken = "(\n  theme: Dark,\n  volume: loud,\n)";
    fs::write(folder.path().join("settings.ron"), broken).unwrap();
    open(folder.path()).settings();
    let mut store = open(folder.path());
    assert_eq!(store.settings().theme, Settings::new(ALL).theme);
    let fault = faults(&mut store).remove(0);
    assert!(fault.contains("line 3") && fault.contains("settings.broken-1.ron"), "{fault}");
    store.save_settings(&Settings::new(ALL), &Settings::new(ALL));
    store.finish();
    assert_eq!(fs::read_to_string(folder.path().join("settings.broken-1.ron")).unwrap(), broken);
}

#[test]
fn a_backup_restores_on_either_store_and_adds_nothing_twice() {
    let mut source = CachedStore::in_browser(ALL, Tab::default());
    let results = [win(&mut source, "A"), win(&mut source, "B")];
    let items = backup::read(&export(&mut source)[..], ALL).unwrap();
    on_each_store(|open| {
        assert_eq!(import(&mut open(), &items[..1]), Ok(Imported { added: 1, duplicates: 0, without_record: 0 }));
        assert_eq!(import(&mut open(), &items), Ok(Imported { added: 1, duplicates: 1, without_record: 0 }));
        assert!(
            results
                .iter()
                .all(|result| open().results("mines").contains(result) && record(&mut open(), &result.id).is_some())
        );
    });
}

#[test]
fn a_backup_too_large_for_the_browser_drops_old_records_but_imports_all_results_or_none() {
    let item = |finished| {
        let result = GameResult { finished, ..GameResult::sample("A", "beginner", 1) };
        backup::Item::new(result, Some(&noise(QUOTA / 2)))
    };
    let mut store = CachedStore::in_browser(ALL, Tab::default());
    let items = [item(1), item(2)];
    assert_eq!(import(&mut store, &items), Ok(Imported { added: 2, duplicates: 0, without_record: 1 }));
    assert_eq!(items.each_ref().map(|item| record(&mut store, &item.result.id).is_some()), [false, true]);

    let many: Vec<_> = (0..2000).map(|_| backup::Item::new(GameResult::sample("A", "beginner", 1), None)).collect();
    assert_eq!(import(&mut store, &many), Err(StoreError::Full));
    assert_eq!(store.results("mines").len(), 2);
}

#[test]
fn the_browsers_first_format_opens_and_new_records_are_packed() {
    let (mut tab, old) = (Tab::default(), GameResult::sample("A", "beginner", 1));
    let record = format!("{{\"actions\":[{}0]}}", "[1000,0,{\"open\":12}],".repeat(300));
    tab.set("parlour/version", "1").unwrap();
    tab.set(&format!("parlour/result/{}", old.id), &serde_json::json!(old).to_string()).unwrap();
    tab.set(&format!("parlour/record/{}", old.id), &record).unwrap();
    let (mut store, new) = (CachedStore::in_browser(ALL, tab.clone()), GameResult::sample("B", "expert", 1));
    store.add_result(new.clone(), record.clone());
    assert_eq!([&old.id, &new.id].map(|id| self::record(&mut store, id)), [Some(record.clone()), Some(record.clone())]);
    assert!(tab.get(&format!("parlour/record/{}", new.id)).unwrap().unwrap().len() < record.len() / 10);
    assert_eq!((store.results("mines").len(), faults(&mut store)), (2, vec![]));
}

#[test]
fn a_backup_that_turns_out_bad_adds_nothing() {
    let items = [0, 1].map(|_| backup::Item::new(GameResult::sample("A", "beginner", 1), Some("{}")));
    on_each_store(|open| {
        let cut = backup::write(&items).replace("\n]}", "");
        assert!(open().run_task(move |reader| crate::store::restore(cut.as_bytes(), ALL, reader.store()).is_err()));
        assert_eq!(open().results("mines"), []);
    });
}

#[test]
fn deleting_a_leaderboard_leaves_the_daily_streak_and_the_ladder() {
    on_each_store(|open| {
        let (mut store, day) = (open(), crate::play::Day(20261225));
        let mut daily = GameResult::sample("A", "beginner", 1);
        daily.score = daily.score.with(crate::play::Day::DETAIL, day.0);
        store.add_result(daily.clone(), "{}".into());
        let step =
            GameResult { finished: daily.finished + 1, ..GameResult::sample("A", &crate::play::Rung::level_of(0), 1) };
        store.add_result(step.clone(), "{}".into());
        win(&mut store, "A");
        let (selection, count) = store.summary(&GAME).select_level("*");
        store.delete_results(selection);
        store.finish();
        assert_eq!(store.summary(&GAME).daily_streak(&daily.players[0], day), (1, true));
        assert_eq!((count, store.results("mines")), (1, vec![daily, step]));
    });
}
