use super::model::Model;
use super::plan::Plan;
pub(super) struct Local;
impl Local {
    pub(super) fn new(_: &Model, _: &Plan, _: u64) -> Self { Self }
    pub(super) fn advance(&mut self, _: u64) -> Option<Vec<i64>> { None }
}
