//! What one window writes does not undo what another has written.

use super::*;
use crate::{
    games::chess,
    play::Outcome,
    settings::{Accent, Theme},
};

fn with_actions(actions: &str) -> Option<Saved> {
    Some(Saved { record: format!("{{\"actions\":[{actions}]}}"), ..saved("a", 1)? })
}

#[test]
fn a_save_that_lacks_an_action_overwrites_nothing() {
    on_each_store(|open| {
        open().save("a", with_actions("1,2,3"));
        for stale in ["1", "1,2,4", "1,2,4,5"] {
            open().save("a", with_actions(stale));
            assert_eq!(open().find_save("a"), with_actions("1,2,3"));
        }
        open().save("a", with_actions("1,2,3,4"));
        assert_eq!(open().find_save("a"), with_actions("1,2,3,4"));
    });
}

#[test]
fn a_game_that_ends_in_two_windows_counts_once_and_is_not_saved_again() {
    on_each_store(|open| {
        let won = GameResult { id: "a".into(), ..GameResult::sample("A", "beginner", 1) };
        let mut lost = won.clone();
        lost.score.outcomes = vec![Outcome::Lost];
        let mut late = open();
        late.flush();
        open().add_result(lost.clone(), "{}".into());
        late.save("a", with_actions("1"));
        late.add_result(won, "[]".into());
        late.flush();
        assert_eq!(late.summary(&GAME).latest().collect::<Vec<_>>(), [&lost]);
        assert_eq!((late.record("a").as_deref(), late.find_save("a")), (Some("{}"), None));
    });
}

#[test]
fn each_window_writes_only_the_settings_that_it_has_changed() {
    on_each_store(|open| {
        let name = |name| Name::new(name).unwrap();
        let start = Settings::new(ALL);
        let (mut one, mut other) = (start.clone(), start.clone());
        one.theme = Theme::Dark;
        one.switch_to(name("Ann"));
        one.set_options(&chess::GAME, &chess::Options { chess960: true, ..Default::default() });
        open().save_settings(&start, &one);
        other.muted = true;
        other.switch_to(name("Ann"));
        other.add_player(name("Bo"));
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
        assert_eq!((stored.player, stored.players), (name("Ann"), vec![Name::default(), name("Ann"), name("Bo")]));
    });
}
