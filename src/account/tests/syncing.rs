//! What a sync must not destroy, and whose an account's games are.

use super::*;

/// The ids of Ann's results, and of her unfinished games.
fn ids(account: &Account<TestDevice>) -> (Vec<String>, Vec<String>) {
    let (results, saves, _) = account.device.data();
    (results.into_iter().map(|(result, _)| result.id).collect(), saves.into_iter().map(|saved| saved.id).collect())
}

fn backup_of(device: &TestDevice) -> Vec<u8> {
    device.app().run_task(|reader| {
        let mut file = Vec::new();
        reader.export(ALL, &mut file).map(|_| file).unwrap()
    })
}

fn restore(device: &TestDevice, file: &[u8]) {
    device.ann();
    store::restore(file, ALL, &mut *(device.open)()).unwrap();
}

#[test]
fn a_deletion_travels_and_so_does_restoring_it() {
    let host = Host::new();
    let accounts = host.three_devices("ann");
    let result = accounts[0].device.add_result();
    sync_all(&accounts);
    let file = backup_of(&accounts[2].device);
    accounts[1].device.app().delete_results(Selection::Ids(vec![result.id.clone()]));
    sync_all(&accounts);
    assert!(accounts.iter().all(|account| ids(account).0.is_empty()));
    restore(&accounts[2].device, &file);
    sync_all(&accounts);
    assert!(accounts.iter().all(|account| ids(account).0 == [&*result.id]));
}

#[test]
fn a_new_game_over_a_synced_one_takes_only_what_its_device_had_seen() {
    let host = Host::new();
    for (index, order) in [[0, 1, 2], [1, 0, 2]].into_iter().enumerate() {
        let accounts = host.three_devices(&format!("user {index}"));
        let [a, b, _] = accounts.each_ref().map(|account| &account.device);
        ["won", "moved", "seen"].into_iter().for_each(|id| a.app().save(a.saved(id, &[1])));
        sync_all(&accounts);
        a.app().add_result(a.result("won"), "[1,2]".into());
        a.app().save(a.saved("moved", &[1, 2]));
        b.app().save(b.saved("seen", &[1, 5, 6]));
        ["won", "moved", "seen"].into_iter().for_each(|id| b.app().delete_save(id));
        for &device in order.iter().cycle().take(6) {
            sync(&accounts[device]).unwrap();
        }
        for account in &accounts {
            assert_eq!(ids(account), (vec!["won".into()], vec!["moved".into()]));
            assert_eq!(account.device.data().0[0].1.as_deref(), Some("[1,2]"));
        }
    }
}

#[test]
fn the_first_ending_stands_whichever_clock_is_slow_and_whichever_device_syncs_first() {
    let host = Host::new();
    for (index, (slow, first_to_sync)) in [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().enumerate() {
        let accounts = host.three_devices(&format!("user {index}"));
        accounts[slow].device.clock_error.set(-3_600_000);
        let [first, _] = [0, 1].map(|device| {
            let (device, result) = (&accounts[device].device, accounts[device].device.result("game"));
            device.app().add_result(result.clone(), "{}".into());
            result.millis
        });
        sync(&accounts[first_to_sync]).unwrap();
        sync_all(&accounts);
        assert!(accounts.iter().all(|account| account.device.data().0[0].0.millis == first));
    }
}

#[test]
fn a_backup_that_is_restored_before_signing_in_outlasts_an_earlier_deletion() {
    let (host, device) = (Host::new(), TestDevice::browser());
    let (account, key) = host.new_account(&TestDevice::native(), "ann");
    let result = account.device.add_result();
    sync(&account).unwrap();
    let file = backup_of(&account.device);
    account.device.app().delete_results(Selection::Ids(vec![result.id.clone()]));
    sync(&account).unwrap();

    restore(&device, &file);
    let accounts = [host.log_in(&device, "ann", &key, false), account];
    sync_all(&accounts);
    assert!(accounts.iter().all(|account| ids(account).0 == [&*result.id]));
    // It is no longer protected.
    accounts[1].device.app().delete_results(Selection::Ids(vec![result.id]));
    sync_all(&accounts);
    assert!(ids(&accounts[0]).0.is_empty());
}

#[test]
fn what_is_deleted_while_signed_out_stays_deleted() {
    let (host, device) = (Host::new(), TestDevice::native());
    let (account, key) = host.new_account(&device, "ann");
    let result = device.add_result();
    device.app().save(device.saved("game", &[1]));
    finish(account.sign_out()).unwrap();
    device.app().delete_results(Selection::Ids(vec![result.id]));
    device.app().delete_save("game");
    let accounts = [host.log_in(&device, "ann", &key, false), host.log_in(&TestDevice::browser(), "ann", &key, false)];
    sync_all(&accounts);
    assert!(accounts.iter().all(|account| ids(account) == Default::default()));
    assert_eq!(device.app().players().all().len(), 1);
}

#[test]
fn records_that_were_out_of_reach_at_the_first_sync_follow_later() {
    let (host, tab) = (Host::new(), Tab::default());
    let (account, key) = host.new_account(&TestDevice::in_tab(tab.clone()), "ann");
    account.device.add_result();
    let accounts = [account, host.log_in(&TestDevice::native(), "ann", &key, false)];
    for (are_lost, record) in [(true, None), (false, Some(RECORD))] {
        tab.lose_records(are_lost);
        sync_all(&accounts);
        assert_eq!(accounts[1].device.data().0[0].1.as_deref(), record);
    }
}

#[test]
fn a_game_that_has_gone_two_ways_is_kept_twice() {
    let host = Host::new();
    let accounts = host.three_devices("ann");
    for (account, actions) in accounts.iter().zip([&[1, 2, 3][..], &[1, 4], &[1]]) {
        account.device.app().save(account.device.saved("game", actions));
    }
    sync_all(&accounts);
    let records: BTreeSet<_> = accounts[2].device.data().1.into_iter().map(|saved| saved.record).collect();
    assert_eq!(records, [r#"{"actions":[1,2,3]}"#.into(), r#"{"actions":[1,4]}"#.into()].into());
}

#[test]
fn a_game_that_is_restarted_on_one_device_and_won_on_another_counts_once() {
    let host = Host::new();
    let accounts = host.three_devices("ann");
    for (account, id) in accounts.iter().zip([GameResult::restart_id("game"), "game".into()]) {
        account.device.app().add_result(account.device.result(&id), "{}".into());
    }
    sync_all(&accounts);
    assert!(accounts.iter().all(|account| ids(account).0 == ["game"]));
}

#[test]
fn a_visitor_takes_no_games_from_a_nameless_player_or_a_namesake_but_the_player_can_bring_their_own() {
    let host = Host::new();
    let (home, key) = host.new_account(&TestDevice::native(), "Ann");
    for (called, is_current) in [("PLAYER", false), ("Ann", false), ("PLAYER", true)] {
        let device = TestDevice::browser();
        device.rename(called);
        let (local, result) = (device.ann(), device.add_result());
        let account = host.log_in(&device, "Ann", &key, is_current);
        for account in [&account, &home] {
            sync(account).unwrap();
        }
        assert_eq!((account.player == local.id, ids(&home).0.contains(&result.id)), (is_current, is_current));
        assert_eq!(device.ann().name.as_str(), if is_current { "Ann" } else { called });
        finish(account.sign_out_and_erase()).unwrap();
        assert_eq!(device.app().results("mines").len(), usize::from(!is_current));
    }
}

#[test]
fn another_player_of_the_device_is_neither_sent_nor_erased() {
    let host = Host::new();
    let [shared, phone, _] = host.three_devices("ann");
    let (_, others) = (shared.device.add_result(), shared.device.add_namesake_with_result());
    let huge = shared.device.result("huge");
    shared.device.app().add_result(huge.clone(), json!("x".repeat(api::MAX_ITEM_BYTES)).to_string());

    shared.device.line.set(0);
    assert!(finish(shared.sign_out_and_erase()).is_err());
    assert_eq!(shared.device.app().results("mines").len(), 3);
    shared.device.line.set(usize::MAX);
    finish(shared.sign_out_and_erase()).unwrap();
    assert_eq!(shared.device.app().results("mines"), [others, huge]);
    assert_eq!(sync(&shared), Err(Error::NotSignedIn));

    sync(&phone).unwrap();
    assert_eq!((phone.device.app().results("mines").len(), finish(phone.devices()).unwrap().len()), (1, 2));
}

#[test]
fn a_group_that_is_left_and_joined_again_keeps_its_new_token() {
    let host = Host::new();
    let accounts = host.three_devices("ann");
    let key = |account: &Account<TestDevice>| PlayerNote::Groups.key(&account.player);
    let set = |note: &str| accounts[0].device.app().set_note(&key(&accounts[0]), note.into());
    set(r#"{"g":{"token":"the old one"}}"#);
    sync_all(&accounts);
    set("{}");
    set(r#"{"g":{"token":"new"}}"#);
    sync_all(&accounts);
    assert!(accounts.iter().all(|account| account.device.app().note(&key(account)).contains("new")));
}
