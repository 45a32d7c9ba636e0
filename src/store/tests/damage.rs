//! Damage hides nothing that is sound, is counted, and can be repaired.

use super::*;

fn exported_count(store: &mut CachedStore) -> usize {
    backup::read(&export(store)[..], ALL).unwrap().len()
}

fn assert_counted_and_repaired(open: &dyn Fn() -> CachedStore) {
    let mut store = open();
    assert_eq!((store.summary(&GAME).count(), store.is_damaged()), (2, true));
    assert_eq!(faults(&mut store), ["One stored game is damaged and cannot be read."]);
    assert_eq!(exported_count(&mut store), 2);
    assert_eq!(faults(&mut store), ["2 stored games are damaged and cannot be read."]);
    assert_eq!(latest_save(&mut store, Name::default()), Some(saved("a", 1)));

    assert!(store.repair().unwrap().is_some());
    let mut store = open();
    assert_eq!((exported_count(&mut store), faults(&mut store), store.repair()), (2, vec![], Ok(None)));
}

#[test]
fn a_bad_row_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let [bad, bare, _] = ["A", "B", "C"].map(|name| win(&mut store, name).id);
    store.save(saved("a", 1));
    store.finish();
    let db = rusqlite::Connection::open(folder.path().join("parlour.db")).unwrap();
    db.execute("UPDATE results SET result = '{oops' WHERE id = ?", [bad]).unwrap();
    db.execute("UPDATE records SET record = '{oops' WHERE result = ?", [bare]).unwrap();
    assert_counted_and_repaired(&|| open(folder.path()));
    assert_eq!(db.query_row("SELECT count(*) FROM damaged", [], |row| row.get(0)), Ok(2));
}

#[test]
fn a_bad_key_hides_no_other() {
    let mut tab = Tab::default();
    let same_tab = tab.clone();
    let open = || CachedStore::in_browser(ALL, same_tab.clone());
    let [bad, bare, _] = ["A", "B", "C"].map(|name| win(&mut open(), name).id);
    open().save(saved("a", 1));
    for key in [format!("parlour/result/{bad}"), format!("parlour/record/{bare}"), "parlour/save/b".into()] {
        tab.set(&key, "{oops").unwrap();
    }
    assert_counted_and_repaired(&open);
    assert_eq!(tab.starting_with("parlour/damaged/").unwrap().len(), 3);
}

#[test]
fn a_bad_record_does_not_spoil_an_accounts_export() {
    let mut tab = Tab::default();
    let players = vec![CachedStore::in_browser(ALL, tab.clone()).settings().player];
    let result = GameResult { players, ..GameResult::sample("Ann", "beginner", 1) };
    let mut store = Browser(tab.clone());
    store.add_result(&result, "{}").unwrap();
    // The first is not JSON, and the second cannot be unpacked.
    for damaged in ["{oops", "oops!"] {
        tab.set(&format!("parlour/record/{}", result.id), damaged).unwrap();
        let mut data = merge::PlayerData::new(&mut store, ALL, &result.players[0].id).unwrap();
        let file = data.export(serde_json::Value::Null).unwrap();
        let items = backup::read(&file[..], ALL).unwrap();
        assert_eq!((items.len(), &items[0].result, items[0].record()), (1, &result, None), "{damaged}");
    }
}

#[test]
fn most_of_a_file_with_a_spoilt_page_or_no_end_is_read_and_repaired() {
    type Damage = fn(&mut Vec<u8>);
    let spoil_page: Damage = |bytes| {
        let at = memchr::memmem::find(bytes, b"\"finished\":500,").unwrap() / 4096 * 4096;
        bytes[at..at + 4096].fill(7);
    };
    let cut_short: Damage = |bytes| bytes.truncate(bytes.len() / 4096 * 9 / 10 * 4096);
    for damage in [spoil_page, cut_short] {
        let folder = tempfile::tempdir().unwrap();
        let item = |finished| backup::Item::new(GameResult { finished, ..GameResult::sample("A", "expert", 1) }, None);
        import(&mut open(folder.path()), &(0..1000).map(item).collect::<Vec<_>>()).unwrap();
        open(folder.path()).save(saved("a", 1));
        let file = folder.path().join("parlour.db");
        let mut bytes = fs::read(&file).unwrap();
        damage(&mut bytes);
        fs::write(&file, &bytes).unwrap();

        let mut store = CachedStore::in_folder(ALL, folder.path().into(), || {});
        let readable = count(&mut store);
        assert!((800..1000).contains(&readable) && store.is_damaged(), "{readable}");
        win(&mut store, "B");
        assert_eq!(exported_count(&mut store), readable + 1);
        store.repair().unwrap();
        drop(store);

        let mut store = open(folder.path());
        assert_eq!((store.summary(&GAME).count(), faults(&mut store)), (readable + 1, vec![]));
        assert_eq!(latest_save(&mut store, Name::default()), Some(saved("a", 1)));
        assert!(fs::read(folder.path().join("parlour.damaged-1.db")).unwrap() == bytes);
    }
}
