//! Prints the final states of fixed runs, for `.ci/` to compare between processors.
//!
//! It is a binary and not a test, because the test libraries do not build for every target.

mod report;

fn main() {
    print!("{}", report::report());
}

/// For wasm, which has nowhere to print: the report as a C string.
#[unsafe(no_mangle)]
extern "C" fn fingerprint() -> *mut std::ffi::c_char {
    std::ffi::CString::new(report::report()).expect("the report is text").into_raw()
}
