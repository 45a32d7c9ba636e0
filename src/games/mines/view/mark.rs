//! What a hint, the coach or the odds can point out in a cell.

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Mark {
    Ring,
    Box,
    Safe,
    Mine,
    /// A mine that a proof takes as found.
    Given,
    Try,
    /// Where a press was.
    Press,
    /// In per cent.
    Risk(u8),
}
