//! A browser's storage, for tests.

use crate::store::{Result, StoreError, browser::KeyValueStore};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

pub const QUOTA: usize = 500_000;

#[derive(Default)]
struct Origin {
    items: RefCell<BTreeMap<String, String>>,
    quota: Cell<usize>,
    writes: Cell<u64>,
    reads: Cell<u64>,
    /// Whether IndexedDB, which has all records, has failed to open.
    lacks_records: Cell<bool>,
}

/// Each clone is another tab of the same origin.
pub struct Tab {
    origin: Rc<Origin>,
    own_writes: u64,
}

impl Default for Tab {
    fn default() -> Self {
        Self { origin: Rc::new(Origin { quota: QUOTA.into(), ..Origin::default() }), own_writes: 0 }
    }
}

impl Clone for Tab {
    fn clone(&self) -> Self {
        Self { origin: self.origin.clone(), own_writes: 0 }
    }
}

impl Tab {
    pub fn unlimited() -> Self {
        let tab = Self::default();
        tab.set_full(false);
        tab
    }

    pub fn set_full(&self, is_full: bool) {
        self.origin.quota.set(if is_full { 0 } else { usize::MAX });
    }

    pub fn lose_records(&self, are_lost: bool) {
        self.origin.lacks_records.set(are_lost);
    }

    /// How often any tab has read.
    pub fn reads(&self) -> u64 {
        self.origin.reads.get()
    }

    fn is_out_of_reach(&self, key: &str) -> bool {
        self.origin.reads.update(|count| count + 1);
        self.origin.lacks_records.get() && key.starts_with("parlour/record/")
    }

    fn count_write(&mut self) {
        self.own_writes += 1;
        self.origin.writes.update(|count| count + 1);
    }
}

impl KeyValueStore for Tab {
    fn get(&self, key: &str) -> Result<Option<String>> {
        if self.is_out_of_reach(key) {
            Err(StoreError::NoRecords)
        } else {
            Ok(self.origin.items.borrow().get(key).cloned())
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        if self.origin.items.borrow().values().map(String::len).sum::<usize>() + value.len() > self.origin.quota.get() {
            return Err(StoreError::Full);
        }
        self.origin.items.borrow_mut().insert(key.into(), value.into());
        self.count_write();
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<()> {
        self.origin.items.borrow_mut().remove(key);
        self.count_write();
        Ok(())
    }

    fn starting_with(&self, prefix: &str) -> Result<Vec<String>> {
        let keys = self.origin.items.borrow();
        Ok(keys.keys().filter(|key| key.starts_with(prefix) && !self.is_out_of_reach(key)).cloned().collect())
    }

    fn foreign_writes(&self) -> u64 {
        self.origin.writes.get() - self.own_writes
    }
}
