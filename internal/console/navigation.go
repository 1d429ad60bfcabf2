package console

import (
	"slices"
	"strings"
)

// tab is one part of a class, or of a student's own pages.
type tab struct {
	link
	IsCurrent bool
}

// section is a tab below a page. The first of its paths leads to it, and the others lie within it.
type section struct {
	text  string
	paths []string
	// isFor is nil if everyone has it.
	isFor func(*call) bool
}

func forStaffAlone(c *call) bool { return !c.isAssistant }

// The first of each list has whatever page no other has.
var (
	classSections = []section{
		{text: "Students", paths: []string{""}},
		{text: "Coursework", paths: []string{"/assignments", "/hand-out", "/board", "/content"}},
		{text: "Timetable", paths: []string{"/timetable", "/settings"}},
		{text: "Profile", paths: []string{"/profile"}},
		{text: "People", paths: []string{"/people"}, isFor: forStaffAlone},
		{text: "Usage", paths: []string{"/usage"}},
		{text: "History", paths: []string{"/history"}, isFor: forStaffAlone},
	}
	ownSections = []section{
		{text: "Playground", paths: []string{""}},
		{text: "Assignments", paths: []string{"/assignments", "/requests"}, isFor: func(c *call) bool { return !c.member.IsStaff }},
		{text: "Board", paths: []string{"/board"}, isFor: func(c *call) bool { return c.classroom.Spec.Sharing }},
		{text: "Backups", paths: []string{"/backups", "/snapshots", "/download", "/transfers"}},
	}
)

// tabs are nil on a page that no one was admitted to, such as that of a link.
func (c *call) tabs() []tab {
	switch {
	case c.classroom == nil || c.r.PathValue("class") == "":
		return nil
	case !c.isOwnPage():
		return c.tabsBelow(classPath(c.classroom), classSections)
	case c.member.IsSuspendedOnPurpose():
		return nil
	case c.isStaff:
		return append(c.tabsBelow(c.memberPath(), ownSections), tab{link: link{classPath(c.classroom), "The class"}})
	default:
		return c.tabsBelow(c.memberPath(), ownSections)
	}
}

func (c *call) tabsBelow(page string, sections []section) (tabs []tab) {
	first, _, _ := strings.Cut(strings.TrimPrefix(c.r.URL.Path, page+"/"), "/")
	current := max(0, slices.IndexFunc(sections, func(s section) bool { return slices.Contains(s.paths, "/"+first) }))
	for i, s := range sections {
		if s.isFor == nil || s.isFor(c) {
			tabs = append(tabs, tab{link{page + s.paths[0], s.text}, i == current})
		}
	}
	return tabs
}
