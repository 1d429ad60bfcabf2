// Package class holds the rules of a class: who its students are and where their objects live, what state they
// are in, starting and stopping them, importing a roster, and personal links. The operator, the console and the
// plugin all go through it, and add only their own wording.
package class
