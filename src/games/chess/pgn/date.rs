//! Turns a date as people write it into PGN's `2024.03.05`.

use crate::i18n;
use chrono::NaiveDate;
use std::sync::LazyLock;

/// For each language, the beginnings of its names for the months.
static MONTHS: LazyLock<Vec<String>> = LazyLock::new(|| i18n::in_every_language(|| tr!("pgn-months")));

pub struct Date {
    /// With question marks for what is not known.
    pub pgn: String,
    /// Whether `pgn` says all that the text did. It does not for `03/04/2020`, which may be in March or in April.
    pub is_whole: bool,
}

pub fn read(text: &str) -> Date {
    let lower = text.to_lowercase();
    let parts: Vec<_> = lower.split([' ', '.', ',', '-', '–', '/']).filter(|part| !part.is_empty()).collect();
    let year_at = parts.iter().position(|part| part.len() == 4 && (*part == "????" || number(part).is_some()));
    let year = year_at.and_then(|at| number(parts[at]));
    let fields = match (year_at, &parts[..]) {
        (_, []) | (Some(0), [_]) => Some((None, None)),
        (Some(0), [_, month]) | (Some(1), [month, _]) => month_and_day(month, "??"),
        (Some(0), [_, month, day]) => month_and_day(month, day),
        // Full stops are the European way, with the day first.
        (Some(2), [day, month, _]) if lower.contains('.') && month_name(day).is_none() => month_and_day(month, day),
        (Some(2), [first, second, _]) => match (month_and_day(first, second), month_and_day(second, first)) {
            (Some(one), Some(other)) if one != other => None,
            (one, other) => one.or(other),
        },
        _ => None,
    };
    // 2000 stands in for an unknown year, since it has a 29 February.
    let exists = |&(month, day): &(Option<u32>, Option<u32>)| {
        NaiveDate::from_ymd_opt(year.unwrap_or(2000) as i32, month.unwrap_or(1), day.unwrap_or(1)).is_some()
    };
    let fields = fields.filter(exists);
    let (month, day) = fields.unwrap_or_default();
    let field = |value: Option<u32>, width| value.map_or("?".repeat(width), |value| format!("{value:0width$}"));
    let is_unknown = !text.contains(char::is_alphanumeric);
    Date { pgn: [field(year, 4), field(month, 2), field(day, 2)].join("."), is_whole: fields.is_some() || is_unknown }
}

/// `None` if they cannot be a month and a day. Either may be unknown.
fn month_and_day(month: &str, day: &str) -> Option<(Option<u32>, Option<u32>)> {
    let field = |text: &str, value: Option<u32>, max| match value {
        Some(value @ 1..) if value <= max => Some(Some(value)),
        _ if text.chars().all(|c| c == '?' || c == '0') => Some(None),
        _ => None,
    };
    let bare_day = ["st", "nd", "rd", "th"].iter().find_map(|ending| day.strip_suffix(ending)).unwrap_or(day);
    Some((field(month, number(month).or_else(|| month_name(month)), 12)?, field(day, number(bare_day), 31)?))
}

fn number(text: &str) -> Option<u32> {
    text.parse().ok()
}

/// The longest beginning counts, since the Finnish `marraskuu` is not March.
fn month_name(text: &str) -> Option<u32> {
    let names = MONTHS.iter().flat_map(|names| names.split(' ').zip(1..));
    names.filter(|(name, _)| text.starts_with(name)).max_by_key(|(name, _)| name.len()).map(|(_, month)| month)
}

#[test]
fn a_date_is_rewritten_only_as_far_as_it_is_clear() {
    for text in [
        "2024.03.05",
        "2024-3-5",
        "5 March 2024",
        "Mar 5th, 2024",
        "5.3.2024",
        "5. maaliskuuta 2024",
        "2024. március 5.",
    ] {
        assert_eq!((read(text).pgn.as_str(), read(text).is_whole), ("2024.03.05", true), "{text}");
    }
    for (text, pgn, is_whole) in [
        ("12/25/2020", "2020.12.25", true),
        ("25/12/2020", "2020.12.25", true),
        ("marraskuu 2020", "2020.11.??", true),
        ("1851", "1851.??.??", true),
        ("????.02.29", "????.02.29", true),
        ("?", "????.??.??", true),
        ("03/04/2020", "2020.??.??", false),
        ("2023.02.30", "2023.??.??", false),
        ("last spring", "????.??.??", false),
    ] {
        assert_eq!((read(text).pgn.as_str(), read(text).is_whole), (pgn, is_whole), "{text}");
    }
}
