package history

// Action is the kind of an event. It is stored, so none may be renamed.
type Action string

// The actions. One in the past tense was seen to be done, and any other was asked of the operator.
const (
	ClassCreated     Action = "class-created"
	StartAll         Action = "start-all"
	StopAll          Action = "stop-all"
	RestartAll       Action = "restart-all"
	Archived         Action = "archived"
	Purged           Action = "purged"
	Reopened         Action = "reopened"
	LessonAdded      Action = "lesson-added"
	LessonRemoved    Action = "lesson-removed"
	TimeZoneSet      Action = "time-zone-set"
	SharingSet       Action = "sharing-set"
	ProfileChosen    Action = "profile-chosen"
	AssistantAdded   Action = "assistant-added"
	AssistantRemoved Action = "assistant-removed"
	JoinOpened       Action = "join-opened"
	JoinClosed       Action = "join-closed"

	StudentAdded         Action = "student-added"
	StudentJoined        Action = "student-joined"
	StudentChanged       Action = "student-changed"
	StudentRemoved       Action = "student-removed"
	HomeChosen           Action = "home-chosen"
	Suspended            Action = "suspended"
	Resumed              Action = "resumed"
	Start                Action = "start"
	Stop                 Action = "stop"
	Restart              Action = "restart"
	StaffPlaygroundAdded Action = "staff-playground-added"
	Visited              Action = "visited"
	Command              Action = "command"

	LinkShown     Action = "link-shown"
	LinksExported Action = "links-exported"
	LinkReplaced  Action = "link-replaced"
	LinksReplaced Action = "links-replaced"
	MailingSet    Action = "mailing-set"
	MailAsked     Action = "mail-asked"

	Backup   Action = "backup"
	Restore  Action = "restore"
	Download Action = "download"

	HandedOut         Action = "handed-out"
	Corrected         Action = "corrected"
	TimesSet          Action = "times-set"
	ExtensionSet      Action = "extension-set"
	HandIn            Action = "hand-in"
	FreshCopy         Action = "fresh-copy"
	Collect           Action = "collect"
	Gather            Action = "gather"
	WorkTaken         Action = "work-taken"
	Returned          Action = "returned"
	AssignmentDeleted Action = "assignment-deleted"
	UpdateContent     Action = "update-content"
	Post              Action = "post"
	CopyPost          Action = "copy-post"
	TakenDown         Action = "taken-down"

	Dropped Action = "dropped"
)

var wording = map[Action]string{
	ClassCreated:         "Created the class",
	StartAll:             "Asked to start all",
	StopAll:              "Asked to stop all",
	RestartAll:           "Asked to restart all",
	Archived:             "Archived the class",
	Purged:               "Purged the class",
	Reopened:             "Reopened the class",
	LessonAdded:          "Added a lesson",
	LessonRemoved:        "Removed a lesson",
	TimeZoneSet:          "Set the time zone",
	SharingSet:           "Set sharing",
	ProfileChosen:        "Chose a profile",
	AssistantAdded:       "Added an assistant",
	AssistantRemoved:     "Removed an assistant",
	JoinOpened:           "Set the join link",
	JoinClosed:           "Closed the join link",
	StudentAdded:         "Added a student",
	StudentJoined:        "Joined by the link",
	StudentChanged:       "Changed a student's details",
	StudentRemoved:       "Removed a student",
	HomeChosen:           "Chose a home",
	Suspended:            "Suspended a student",
	Resumed:              "Lifted a suspension",
	Start:                "Asked to start",
	Stop:                 "Asked to stop",
	Restart:              "Asked to restart",
	StaffPlaygroundAdded: "Took a playground of their own",
	Visited:              "Began a visit",
	Command:              "Asked to act on a playground",
	LinkShown:            "Got a personal link",
	LinksExported:        "Exported the students' links",
	LinkReplaced:         "Replaced a link",
	LinksReplaced:        "Replaced all links",
	MailingSet:           "Set the mailing of links",
	MailAsked:            "Asked to mail a link",
	Backup:               "Asked for a backup",
	Restore:              "Asked to get files back",
	Download:             "Downloaded files",
	HandedOut:            "Handed out an assignment",
	Corrected:            "Corrected the material",
	TimesSet:             "Set an assignment's times",
	ExtensionSet:         "Set a student's due time",
	HandIn:               "Asked to hand in",
	FreshCopy:            "Asked for a fresh copy",
	Collect:              "Asked to collect",
	Gather:               "Asked for a copy of the collected work",
	WorkTaken:            "Took the collected work",
	Returned:             "Returned feedback",
	AssignmentDeleted:    "Deleted an assignment",
	UpdateContent:        "Asked to update the material",
	Post:                 "Asked to post",
	CopyPost:             "Asked to copy a post",
	TakenDown:            "Took a post down",
	Dropped:              "Older events were dropped",
}
