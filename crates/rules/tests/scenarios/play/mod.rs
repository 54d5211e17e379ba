//! Moving, fighting and the passing of time.
