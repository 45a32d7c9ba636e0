//! What one window writes does not undo what another has written.

use super::*;
use crate::{
    games::chess,
    play::Outcome,
    settings::{Accent, Sight, Theme},
};

fn with_actions(actions: &str) -> Saved {
    Saved { record: format!("{{\"actions\":[{actions}]}}"), ..saved("a", 1) }
}

#[test]
fn a_save_that_lacks_an_action_overwrites_nothing() {
    on_each_store(|open| {
        open().save(with_actions("1,2,3"));
        for stale in ["1", "1,2,4", "1,2,4,5"] {
            open().save(with_actions(stale));
            assert_eq!(open().find_save("a"), Some(&with_actions("1,2,3")));
        }
        open().save(with_actions("1,2,3,4"));
        assert_eq!(open().find_save("a"), Some(&with_actions("1,2,3,4")));
    });
}

#[test]
fn a_game_that_ends_in_two_windows_counts_once_and_is_not_saved_again() {
    on_each_store(|open| {
        let won = GameResult { id: "a".into(), ..GameResult::sample("A", "beginner", 1) };
        let mut lost = won.clone();
        lost.score.outcomes = vec![Outcome::Lost];
        let mut late = open();
        late.finish();
        open().add_result(lost.clone(), "{}".into());
        late.save(with_actions("1"));
        late.add_result(won, "[]".into());
        late.finish();
        assert_eq!(late.summary(&GAME).latest().collect::<Vec<_>>(), [&lost]);
        assert_eq!((record(&mut late, "a").as_deref(), late.find_save("a")), (Some("{}"), None));
    });
}

#[test]
fn each_window_writes_only_the_settings_that_it_has_changed() {
    on_each_store(|open| {
        let start = open().settings();
        let (mut one, mut other) = (start.clone(), start.clone());
        one.theme = Theme::Dark;
        one.set_sight(Sight { high_contrast: true, ..one.sight() });
        one.set_options(&chess::GAME, &chess::Options { chess960: true, ..Default::default() });
        open().save_settings(&start, &one);
        other.muted = true;
        other.set_sight(Sight { interface_size: crate::within::Within::nearest(150), ..other.sight() });
        other.set_options(&chess::GAME, &chess::Options { computer: false, ..Default::default() });
        let (mut store, mut later) = (open(), other.clone());
        later.accent = Accent::Rose;
        store.save_settings(&start, &other);
        store.save_settings(&other, &later);
        drop(store);

        let stored = open().settings();
        let options: chess::Options = stored.options(&chess::GAME);
        assert_eq!((stored.theme, stored.accent, stored.muted), (Theme::Dark, Accent::Rose, true));
        assert_eq!((options.chess960, options.computer), (true, false));
        assert_eq!((stored.sight().interface_size.get(), stored.sight().high_contrast), (150, true));
    });
}

#[test]
fn an_edit_of_a_note_keeps_what_another_window_has_written_meanwhile() {
    on_each_store(|open| {
        let mut late = open();
        open().edit_note("list", |text| format!("{text}a"));
        late.edit_note("list", |text| format!("{text}b"));
        late.finish();
        assert_eq!([late.note("list"), open().note("list")], ["ab", "ab"]);
    });
}

#[test]
fn an_idle_window_is_woken_by_anothers_write() {
    use std::sync::atomic::{AtomicBool, Ordering};
    static IS_WOKEN: AtomicBool = AtomicBool::new(false);
    let folder = tempfile::tempdir().unwrap();
    let mut idle = CachedStore::in_folder(ALL, folder.path().into(), || IS_WOKEN.store(true, Ordering::SeqCst));
    idle.finish();
    idle.poll();
    IS_WOKEN.store(false, Ordering::SeqCst);
    open(folder.path()).save(saved("a", 1));
    let has_news = |_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        IS_WOKEN.load(Ordering::SeqCst) && idle.poll() && idle.find_save("a").is_some()
    };
    assert!((0..400).any(has_news));
}
