use super::backup::Imported;
use super::{
    browser::{Browser, Keys},
    folder::Folder,
    *,
};
use crate::{games::mines::GAME, play::Selection, settings::Settings};
use std::{cell::RefCell, collections::BTreeMap, fs, path::Path, rc::Rc};

const QUOTA: usize = 500_000;

/// One origin's localStorage; each clone is a tab.
#[derive(Clone, Default)]
struct Tab(Rc<RefCell<BTreeMap<String, String>>>);

impl Keys for Tab {
    fn get(&self, key: &str) -> Result<Option<String>> {
        Ok(self.0.borrow().get(key).cloned())
    }
    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        if self.0.borrow().values().map(String::len).sum::<usize>() + value.len() > QUOTA {
            return Err(StoreError::Full);
        }
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }
    fn remove(&mut self, key: &str) -> Result<()> {
        self.0.borrow_mut().remove(key);
        Ok(())
    }
    fn starting_with(&self, prefix: &str) -> Result<Vec<String>> {
        Ok(self.0.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect())
    }
}

/// Runs a test on each kind of store; every call of its argument opens another window on the same data.
fn on_each(test: impl Fn(&dyn Fn() -> Library)) {
    let (folder, tab) = (tempfile::tempdir().unwrap(), Tab::default());
    test(&|| open(&folder.path().join("plain")));
    test(&|| Library::in_folder(folder.path().join("threaded"), || {}));
    test(&|| Library::new(Box::new(Browser(tab.clone()))));
}

fn open(folder: &Path) -> Library {
    Library::new(Box::new(Folder::new(folder.into())))
}

fn import(library: &mut Library, items: &[backup::Item]) -> Result<Imported> {
    let file = backup::write(items);
    library.ask_now(move |shelf| shelf.import(&backup::read(file.as_bytes()).unwrap()))
}

fn win(library: &mut Library, name: &str) -> GameResult {
    let result = GameResult::sample(name, "beginner", 1234);
    library.add_result(result.clone(), "{}".into());
    result
}

fn saved(id: &str, updated: i64) -> Option<Saved> {
    Some(Saved { id: id.into(), game: "mines".into(), owner: Name::default(), updated, record: "{}".into() })
}

#[test]
fn a_result_is_kept_whole_until_it_is_deleted() {
    on_each(|open| {
        let result = win(&mut open(), "美咲'; --");
        assert_eq!(open().results("mines"), std::slice::from_ref(&result));
        assert_eq!((open().results("chess").len(), open().record(&result.id).as_deref()), (0, Some("{}")));
        open().delete_results(Selection::These(vec![result.id.clone()]));
        assert_eq!((open().results("mines").len(), open().record(&result.id)), (0, None));
    });
}

#[test]
fn the_digest_follows_this_window_and_others() {
    on_each(|open| {
        let (mut library, mut other) = (open(), open());
        let names = |library: &mut Library| {
            library.refresh();
            library.wait();
            library.digest(&GAME).latest().rev().map(|result| result.players[0].to_string()).collect::<String>()
        };
        let first = win(&mut library, "A");
        assert_eq!(library.exact_digest(&GAME).count(), 1);
        library.wait();
        win(&mut other, "B");
        other.wait();
        assert_eq!(names(&mut library).len(), 2);
        library.delete_results(Selection::These(vec![first.id]));
        assert_eq!(library.exact_digest(&GAME).count(), 1);
        assert_eq!(names(&mut other), "B");
        other.delete_results(other.digest(&GAME).all_at("*").0);
        assert_eq!((names(&mut other), names(&mut library)), (String::new(), String::new()));
    });
}

#[test]
fn what_is_done_while_the_thread_reads_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let old = |finished| backup::Item::new(GameResult { finished, ..GameResult::sample("A", "expert", 1) }, None);
    import(&mut open(folder.path()), &(0..2000).map(old).collect::<Vec<_>>()).unwrap();
    let mut library = Library::in_folder(folder.path().into(), || {});
    for round in 0..300 {
        let id = win(&mut library, "B").id;
        library.save("a", saved("a", round));
        assert_eq!(library.unfinished("mines", &Name::default()), saved("a", round).as_ref());
        if round % 50 == 0 {
            library.delete_results(Selection::These(vec![id]));
        }
        library.refresh();
    }
    assert_eq!(library.exact_digest(&GAME).count(), 2294);
    library.wait();
    let page = library.page(&GAME, 2290, 30);
    assert_eq!(page.iter().map(|result| result.finished).collect::<Vec<_>>(), [3, 2, 1, 0]);
    drop(library);
    assert_eq!(open(folder.path()).results("mines").len(), 2294);
}

#[test]
fn play_goes_on_during_a_long_chore_and_the_digest_has_what_it_added() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = Library::in_folder(folder.path().into(), || {});
    let (release, held) = std::sync::mpsc::channel();
    let mut answer = library.ask(move |shelf| {
        held.recv().unwrap();
        shelf.import(&[backup::Item::new(GameResult::sample("A", "expert", 1), None)]).unwrap().added
    });
    let id = win(&mut library, "B").id;
    assert_eq!((library.record(&id).as_deref(), answer.take()), (Some("{}"), None));
    release.send(()).unwrap();
    library.wait();
    assert_eq!((answer.take(), library.digest(&GAME).count()), (Some(1), 2));
}

#[test]
fn a_note_is_kept() {
    on_each(|open| {
        open().set_note("words", "ä\nő".into());
        assert_eq!([open().note("words"), open().note("other")], ["ä\nő", ""]);
    });
}

#[test]
fn two_windows_keep_each_others_unfinished_games() {
    on_each(|open| {
        open().save("a", saved("a", 1));
        open().save("b", saved("b", 2));
        assert_eq!(open().unfinished("mines", &Name::default()), saved("b", 2).as_ref());
        assert_eq!(open().unfinished("mines", &Name::guest()), None);
        open().save("b", None);
        assert_eq!(open().unfinished("mines", &Name::default()), saved("a", 1).as_ref());
    });
}

#[test]
fn windows_that_start_and_write_at_once_lose_no_result() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|threads| {
        for _ in 0..4 {
            threads.spawn(|| {
                let mut library = open(folder.path());
                (0..25).for_each(|_| drop(win(&mut library, "Ann")));
            });
        }
    });
    assert_eq!(open(folder.path()).results("mines").len(), 100);
}

#[test]
fn a_locked_store_is_named_once_and_gets_the_result_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = open(folder.path());
    win(&mut library, "Ann");
    let other = rusqlite::Connection::open(folder.path().join("parlour.db")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    win(&mut library, "Bo");
    win(&mut library, "Cy");
    assert!(matches!(&library.take_faults()[..], [fault] if fault.contains("locked")));
    assert_eq!((library.results("mines").len(), library.digest(&GAME).count()), (3, 3));
    drop((library, other));
    assert_eq!(open(folder.path()).results("mines").len(), 3);
}

#[test]
fn a_store_that_cannot_be_used_is_named_and_left_as_it_was() {
    fn sql(file: &Path, sql: &str) {
        rusqlite::Connection::open(file).unwrap().execute_batch(sql).unwrap();
    }
    type Harm = fn(&Path);
    let harms: [(&str, Harm); 5] = [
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
    for (word, harm) in harms {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("parlour.db");
        win(&mut open(folder.path()), "Ann");
        harm(&file);
        let before = fs::read(&file).unwrap();

        let mut library = open(folder.path());
        let result = win(&mut library, "Bo");
        library.save("a", saved("a", 1));
        assert!(library.results("mines").contains(&result));
        assert!(library.unfinished("mines", &Name::default()).is_some());
        let faults = library.take_faults();
        assert!(matches!(&faults[..], [fault] if fault.contains(word)), "{word}: {faults:?}");
        drop(library);
        assert!(fs::read(&file).unwrap() == before, "{word}");
    }
}

#[test]
fn a_newer_browser_store_is_named_and_left_as_it_was() {
    let mut tab = Tab::default();
    tab.set("parlour/version", "99").unwrap();
    let mut library = Library::new(Box::new(Browser(tab.clone())));
    win(&mut library, "Ann");
    assert!(library.take_faults()[0].contains("newer"));
    assert_eq!((library.results("mines").len(), tab.0.borrow().len()), (1, 1));
}

#[test]
fn a_result_that_a_full_browser_gets_again_counts_once() {
    let (tab, result) = (Tab::default(), GameResult::sample("A", "beginner", 1));
    for _reload in 0..2 {
        let mut library = Library::new(Box::new(Browser(tab.clone())));
        library.add_result(result.clone(), "x".repeat(QUOTA));
        assert_eq!((library.digest(&GAME).count(), library.unstored().len()), (1, 1));
    }
}

#[test]
fn broken_settings_are_explained_and_copied_once() {
    let folder = tempfile::tempdir().unwrap();
    let broken = "(\n  theme: Dark,\n  volume: loud,\n)";
    fs::write(folder.path().join("settings.ron"), broken).unwrap();
    open(folder.path()).settings();
    let mut library = open(folder.path());
    assert_eq!(library.settings(), Settings::default());
    let fault = library.take_faults().remove(0);
    assert!(fault.contains("line 3") && fault.contains("settings.broken-1.ron"), "{fault}");
    library.save_settings(&Settings::default());
    assert_eq!(fs::read_to_string(folder.path().join("settings.broken-1.ron")).unwrap(), broken);
}

#[test]
fn a_backup_restores_on_either_store_and_adds_nothing_twice() {
    let mut source = Library::new(Box::new(Browser(Tab::default())));
    let results = [win(&mut source, "A"), win(&mut source, "B")];
    let items = backup::read(backup::write(&source.ask_now(|shelf| shelf.everything())).as_bytes()).unwrap();
    on_each(|open| {
        assert_eq!(import(&mut open(), &items[..1]), Ok(Imported { added: 1, known: 0, bare: 0 }));
        assert_eq!(import(&mut open(), &items), Ok(Imported { added: 1, known: 1, bare: 0 }));
        assert!(
            results
                .iter()
                .all(|result| open().results("mines").contains(result) && open().record(&result.id).is_some())
        );
    });
}

#[test]
fn a_backup_too_large_for_the_browser_gives_up_old_records_and_never_half_its_results() {
    let item = |finished| {
        let result = GameResult { finished, ..GameResult::sample("A", "beginner", 1) };
        backup::Item { result, record: "x".repeat(QUOTA / 2).into() }
    };
    let mut library = Library::new(Box::new(Browser(Tab::default())));
    let items = [item(1), item(2)];
    assert_eq!(import(&mut library, &items), Ok(Imported { added: 2, known: 0, bare: 1 }));
    assert_eq!(items.each_ref().map(|item| library.record(&item.result.id).is_some()), [false, true]);

    let many: Vec<_> = (0..2000).map(|_| backup::Item::new(GameResult::sample("A", "beginner", 1), None)).collect();
    assert_eq!(import(&mut library, &many), Err(StoreError::Full));
    library.refresh();
    assert_eq!(library.results("mines").len(), 2);
}
