-- Tokens now tell punctuation apart, and count a word's repeats. The program indexes every order
-- anew, so only the version changes here.
PRAGMA user_version = 8;
