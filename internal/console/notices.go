package console

// notice is what a page says of the press that led to it.
type notice struct {
	Text string
	// IsDone is false where the press only asked for something, or changed nothing.
	IsDone bool
}

// notices are named in a page's address, which therefore cannot word one. None of
// them says what a playground is doing: that is for the parts of a page that follow its status.
var notices = map[string]notice{
	"added":        {"The student was added. Open their page to get their link.", true},
	"applied":      {"The roster was applied. Export the links to send them to new and returning students.", true},
	"saved":        {"Saved. The student's files and link stay the same.", true},
	"saved-merged": {"Saved. Someone else had changed what you left alone, and their change was kept.", true},
	"removed":      {"The student was removed from the class. Their home is kept.", true},
	"home-chosen":  {"The choice of home is saved. Once the playground is made, send the student their new link.", true},
	"replaced-all": {"The students' earlier links no longer work. Download the new ones, and send them out.", true},
	"settings":     {"The setting was saved.", true},
	"handed-out":   {"The files are stored. This page shows who has got them.", true},
	"times":        {"The times were saved.", true},
	"extended":     {"The student's due time was saved.", true},
	"deleted":      {"The assignment was deleted. Students keep their files.", true},
	"taken-down":   {"The post was taken down.", true},

	"lesson-added":      {"The lesson is in the timetable.", true},
	"lesson-removed":    {"The lesson was removed.", true},
	"profile":           {"The choice is saved. It reaches each playground at its next start.", true},
	"profile-now":       {"The choice is saved, and you asked for what is running to restart with it.", true},
	"assistant-added":   {"They are an assistant now. Get a link gives you one to send them.", true},
	"assistant-removed": {"The assistant was removed, and their links no longer work.", true},
	"join-saved":        {"The join link's settings were saved.", true},
	"join-closed":       {"The join link no longer works. Those who have joined stay.", true},
	"mailing-off":       {"No more links are mailed by themselves.", true},

	"profile-not-passed-on": {Text: "The choice is saved, but the cluster has not acted on it, so nothing was restarted. If this lasts, tell your administrator that the operator may be down."},
	"mailing":               {Text: "You asked for the links to be mailed. This page shows how far that is."},
	"mailing-one":           {Text: "You asked for the link to be mailed. This page shows when that is done."},

	"same-material": {Text: "These are the files that the assignment already has, so nothing was changed."},
	"collecting":    {Text: "You asked for the work to be collected. This page shows how far that is."},
	"updating":      {Text: "You asked for the material to be updated. This page shows how far that is."},

	"already-replaced-all": {Text: "The links had already been replaced, and were not replaced a second time."},
	"visit-needed":         {Text: "To go into this student's playground, press Open as staff. A visit lasts two hours."},
	"backups-visit-needed": {Text: "To see this student's backups, press Open backups. A visit lasts two hours."},
	"already-added":        {Text: "That student is already in the class, and was not added a second time."},
	"already-applied":      {Text: "The class already has everyone in that roster as it names them, so nothing more was changed."},
	"already-replaced":     {Text: "The link had already been replaced, and was not replaced a second time."},
	"not-edited":           {Text: "You changed nothing, so nothing was saved. These are the student's details as they are now."},

	"suspended":      {Text: "You asked to suspend the student. Their playground may run on until the state says Suspended."},
	"resumed":        {Text: "You asked to lift the student's suspension."},
	"starting":       {Text: "You asked for the playground to start."},
	"stopping":       {Text: "You asked for the playground to stop."},
	"stopping-own":   {Text: "You asked for your own playground to stop."},
	"restarting":     {Text: "You asked for the playground to restart."},
	"starting-all":   {Text: "You asked for every playground to start, apart from those of suspended students. The table shows how far they are."},
	"stopping-all":   {Text: "You asked for every playground to stop. The table shows how far they are."},
	"restarting-all": {Text: "You asked for every running playground to restart."},
}
