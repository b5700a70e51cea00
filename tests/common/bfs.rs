//! Textbook breadth-first search: the reference for both programs.
//!
//! The queue returns states in order of discovery, so all states at distance `n` precede any at
//! distance `n + 1`. The first path found to a state is therefore a shortest one.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::iter;

/// A shortest path from the start to every reachable state.
pub struct SearchTree<State> {
    parents: HashMap<State, Option<State>>,
}

pub fn run_bfs<State, Successors>(
    start: State,
    list_successors: impl Fn(State) -> Successors,
) -> SearchTree<State>
where
    State: Copy + Eq + Hash,
    Successors: IntoIterator<Item = State>,
{
    let mut parents = HashMap::from([(start, None)]);
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        for successor in list_successors(state) {
            parents.entry(successor).or_insert_with(|| {
                queue.push_back(successor);
                Some(state)
            });
        }
    }
    SearchTree { parents }
}

impl<State: Copy + Eq + Hash> SearchTree<State> {
    /// Returns the states from the start to `goal`, inclusive.
    pub fn find_path(&self, goal: State) -> Option<Vec<State>> {
        self.parents.get(&goal)?;
        let mut path: Vec<_> = iter::successors(Some(goal), |state| self.parents[state]).collect();
        path.reverse();
        Some(path)
    }

    pub fn find_distance(&self, goal: State) -> Option<usize> {
        Some(self.find_path(goal)?.len() - 1)
    }
}
