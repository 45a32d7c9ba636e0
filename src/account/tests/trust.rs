//! Whom a token goes to, and who can take it away.

use super::*;

/// Ann's account and key, and the group that she has made while signed in.
fn maker(host: &Host) -> (Account<TestDevice>, String, String) {
    let (account, key) = host.new_account(&TestDevice::native(), "Ann");
    let purpose = Purpose::New { title: name("Home"), name: ann() };
    let id = finish(groups(&account.device).make_or_join(host.site.clone(), purpose)).unwrap().table.group;
    sync(&account).unwrap();
    (account, key, id)
}

fn groups(device: &TestDevice) -> Groups<TestDevice> {
    Groups { device: device.clone(), player: device.app().player(&device.ann()), played: Vec::new() }
}

/// As the app and the command line do it, with nothing remembered from an earlier call.
fn sync_afresh(device: &TestDevice) -> Result<()> {
    sync(&finish(Account::of(device.clone(), &device.ann().id))?).map(drop)
}

fn is_maker(device: &TestDevice, group: &str) -> Result<bool> {
    finish(groups(device).refresh(group)).map(|standings| standings.table.code.is_some())
}

/// Makes the device's tokens those of a release whose servers had no ids.
fn forget_ids(device: &TestDevice) {
    let mut app = device.app();
    let id = group::parse_memberships(app.note(&PlayerNote::Groups.key(&device.ann().id))).into_values().next();
    let id = format!(r#""server":{},"#, json!(id)["server"]);
    for note in [PlayerNote::Login, PlayerNote::Groups].map(|note| note.key(&device.ann().id)) {
        assert!(app.note(&note).contains(&id));
        app.set_note(&note, app.note(&note).replace(&id, ""));
    }
    app.set_note(servers::NOTE, String::new());
}

#[test]
fn a_server_started_with_an_empty_database_gets_no_token_and_takes_none_away() {
    for has_ids in [true, false] {
        let host = Host::new();
        let (Account { device, login, .. }, _, group) = maker(&host);
        let refusal = Error::OtherServer(host.site.clone());
        if !has_ids {
            forget_ids(&device);
        }
        let (address, folder) = host.stop();
        let wrong = Host::start(&address, tempfile::tempdir().unwrap());
        device.sent.take();
        assert_eq!((sync_afresh(&device), is_maker(&device, &group)), (Err(refusal.clone()), Err(refusal)));
        assert_eq!(device.sent.take().contains(&login.token), !has_ids);

        drop(wrong);
        let host = Host::start(&address, folder);
        assert_eq!((sync_afresh(&device), is_maker(&device, &group)), (Ok(()), Ok(true)));
        drop(host);
        let _wrong = Host::start(&address, tempfile::tempdir().unwrap());
        device.sent.take();
        assert!(sync_afresh(&device).is_err() && !device.sent.take().contains(&login.token));
    }
}

#[test]
fn a_home_server_is_recognised_at_its_new_address() {
    let (host, stranger) = (Host::new(), Host::new());
    let (Account { device, .. }, _, group) = maker(&host);
    let (address, folder) = host.stop();
    let _successor = Host::start(&address, tempfile::tempdir().unwrap());
    let moved = Host::start("127.0.0.1:0", folder);
    finish(servers::look_at(&device, &stranger.site)).unwrap();
    assert!(sync_afresh(&device).is_err());
    finish(servers::look_at(&device, &moved.site)).unwrap();
    assert_eq!((sync_afresh(&device), is_maker(&device, &group)), (Ok(()), Ok(true)));
}

#[test]
fn nothing_is_sent_over_plain_http_beyond_the_local_network() {
    let device = TestDevice::native();
    device.line.set(0);
    let request = SignIn { device: ann(), proof: Proof::Key { name: ann(), key: "1234".into() } };
    let whose = Whose { current: device.ann().id, is_current: true };
    let signed_in = finish(Account::sign_in(device, Site::new("http://games.example"), request, whose));
    assert_eq!(signed_in.err(), Some(Error::Unsafe));
}

#[test]
fn a_device_that_is_signed_out_loses_the_accounts_groups_and_deleting_the_account_frees_them() {
    let (host, laptop) = (Host::new(), TestDevice::native());
    let purpose = Purpose::New { title: name("Home"), name: ann() };
    let group = finish(groups(&laptop).make_or_join(host.site.clone(), purpose)).unwrap().table.group;
    let (account, key) = host.new_account(&laptop, "Ann");
    let phone = host.log_in(&TestDevice::browser(), "Ann", &key, true);
    for device in [&account, &phone] {
        sync(device).unwrap();
    }
    let lost = finish(account.devices()).unwrap().into_iter().find(|device| !device.is_caller).unwrap();
    finish(account.sign_out_device(lost.id)).unwrap();
    let code = finish(groups(&laptop).refresh(&group)).unwrap().table.code.unwrap();
    let (refusal, phone) = (Some(Refusal::NeedsAccount.into()), groups(&phone.device));
    for command in [Command::Look, Command::ChangeCode, Command::Remove { name: name("Bo") }] {
        assert_eq!(finish(phone.execute(&group, command)).err(), refusal);
    }
    assert_eq!(finish(phone.make_or_join(host.site.clone(), Purpose::Join { code, name: ann() })).err(), refusal);
    assert_eq!((finish(phone.leave(&group)), is_maker(&laptop, &group)), (Ok(false), Ok(true)));

    finish(account.delete(key)).unwrap();
    assert_eq!(is_maker(&laptop, &group), Ok(true));
}

#[test]
fn closing_a_group_and_signing_out_offline_wait_until_they_can_be_sent() {
    let host = Host::new();
    let (account, key, group) = maker(&host);
    let (device, bo) = (&account.device, member(None));
    let code = finish(groups(device).refresh(&group)).unwrap().table.code.unwrap();
    finish(bo.make_or_join(host.site.clone(), Purpose::Join { code, name: name("Bo") })).unwrap();
    let other = host.log_in(&TestDevice::browser(), "Ann", &key, true);

    device.line.set(0);
    assert_eq!([finish(groups(device).leave(&group)), finish(account.sign_out())], [Ok(false), Ok(false)]);
    assert!(finish(bo.refresh(&group)).is_ok() && finish(other.devices()).unwrap().len() == 2);
    device.line.set(usize::MAX);
    assert_eq!([finish(outbox::flush(device)), finish(outbox::flush(device))], [Ok(true), Ok(false)]);
    assert_eq!(finish(bo.refresh(&group)).err(), Some(Refusal::NotMember.into()));
    assert_eq!(finish(other.devices()).unwrap().len(), 1);
}

#[test]
fn a_lost_reply_to_a_new_account_loses_neither_the_name_nor_the_key() {
    let (host, device) = (Host::new(), TestDevice::native());
    let make = |device| host.sign_in(device, Proof::New { name: ann(), player: ann(), attempt: None }, true);
    // The introduction, and then the request without its reply.
    device.line.set(3);
    assert_eq!(make(&device).err(), Some(Error::Unreachable(host.site.clone())));
    let stranger = TestDevice::browser();
    assert_eq!(make(&stranger).err(), Some(Refusal::NameTaken.into()));
    device.line.set(usize::MAX);
    let (account, key) = make(&device).unwrap();
    assert_eq!(finish(account.devices()).unwrap().len(), 1);
    assert!(sync(&host.log_in(&stranger, "Ann", &key.unwrap(), true)).is_ok());
}
