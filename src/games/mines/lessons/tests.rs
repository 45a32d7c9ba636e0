use super::*;
use crate::{
    games::mines::rules::{Action, Face},
    play::Job,
};

fn solve(task: &Task) {
    let mut exercise = Exercise::new(task.clone());
    let (game, odds) = (exercise.game().clone(), exercise.game().position().odds_given(&task.flagged).unwrap());
    assert!(!exercise.is_done(), "{task:?}");
    assert!(task.to_open.iter().all(|&cell| odds.risk[cell] == 0.0), "{task:?}");
    assert!(task.to_flag.iter().all(|&cell| odds.risk[cell] == 1.0), "{task:?}");
    for &cell in task.opened.iter().filter(|&&cell| game.faces()[cell] == Face::Number(0)) {
        assert!(game.grid().around(cell).all(|other| task.opened.contains(&other)), "{task:?}");
    }
    let mut actions: Vec<_> = task.to_flag.iter().map(|&cell| Action::Flag(cell)).collect();
    match task.pattern {
        Pattern::Chording => actions.push(Action::Chord(task.numbers[0])),
        _ => actions.extend(task.to_open.iter().map(|&cell| Action::Open(cell))),
    }
    for action in actions {
        exercise.play(&action).unwrap();
    }
    assert!(exercise.is_done(), "{task:?}");
}

#[test]
fn every_lesson_and_drill_is_a_real_position_whose_moves_are_proved() {
    for (index, lesson) in COURSE.iter().enumerate() {
        assert_eq!(lesson.pattern as usize, index);
        solve(lesson);
        let drills = [1, 2, 3].map(|seed| Drill { pattern: lesson.pattern, seed }.run());
        assert!(drills[0] != drills[1] && !drills.contains(lesson));
        drills.iter().for_each(solve);
    }
}

#[test]
fn a_move_that_is_wrong_or_only_lucky_is_not_taken() {
    let mut exercise = Exercise::new(COURSE[Pattern::OneTwoOne as usize].clone());
    let before = exercise.game().clone();
    assert_eq!(exercise.play(&Action::Open(11)), Err(Slip::IsMine));
    assert_eq!(exercise.play(&Action::Flag(12)), Err(Slip::IsSafe));
    assert_eq!(exercise.play(&Action::Open(15)), Err(Slip::Unknown));
    assert_eq!(*exercise.game(), before);
    let mut chording = Exercise::new(COURSE[Pattern::Chording as usize].clone());
    assert_eq!(chording.play(&Action::Open(11)), Err(Slip::NoChord));
}
