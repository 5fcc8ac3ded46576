//! Prints the final states of fixed runs, for `.ci/` to compare between processors.
//!
//! It is a binary and not a test, because the test libraries do not build for every target.

mod report;

fn main() {
    print!("{}", report::report());
}
