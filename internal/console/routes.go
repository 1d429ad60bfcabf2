package console

import (
	"net/http"
	"slices"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/proxy"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

const callbackPath = "/oidc/callback"

// route is one thing that the console answers. A GET changes nothing but the history, unless it brings proof of a sign-out.
type route struct {
	pattern string
	// admit refuses those who may not use the route, and fills in what the path names.
	admit  func(*call) error
	handle func(*call) error
}

func (c *Console) routes() []route {
	const (
		classroom = "/classes/{namespace}/{class}"
		student   = classroom + "/students/{id}"
		lab       = "/lab/{namespace}/{class}/{id}"
	)
	return slices.Concat(c.backupRoutes(lab, c.owner), c.backupRoutes(student, c.helper), c.staffCourseworkRoutes(classroom), c.ownCourseworkRoutes(lab), c.termRoutes(classroom, student), c.entryRoutes(lab), []route{
		{"GET /healthz", anyone, health},
		{"GET /assets/{file}", anyone, asset},
		{"GET /", anyone, func(*call) error { return errNoPage }},
		{"GET /{$}", c.identifyIfSignedIn, c.showStart},
		{"GET " + class.LinkPath + "{token}", anyone, c.showLink},
		{"POST " + class.LinkPath + "{token}", anyone, c.followLink},
		{"POST /oidc/start", anyone, c.startOIDC},
		{"GET " + callbackPath, anyone, c.finishOIDC},
		{"GET " + proxy.SignOutPath, c.identifyIfSignedIn, c.showSignOut},
		{"POST " + proxy.SignOutPath, c.identifyIfSignedIn, c.signOut},
		{"GET " + proxy.KnockPath, c.identifyIfSignedIn, c.answerKnock},

		{"GET " + lab, c.owner, c.showLab},
		{"POST " + lab, c.owner, c.wakeLab},
		{"GET " + lab + "/opening", c.owner, c.openLab},

		{"GET " + classroom, c.helper, c.showClass},
		{"POST " + classroom + "/start", c.helper, duringTerm(noted(history.StartAll, c.setClassPower(class.PowerStart, "starting-all")))},
		{"GET " + classroom + "/stop", c.staff, confirm(stopAllQuestion)},
		{"POST " + classroom + "/stop", c.staff, noted(history.StopAll, c.setClassPower(class.PowerStop, "stopping-all"))},
		{"GET " + classroom + "/restart", c.helper, duringTerm(confirm(restartAllQuestion))},
		{"POST " + classroom + "/restart", c.helper, duringTerm(noted(history.RestartAll, c.restartClass))},
		{"GET " + classroom + "/roster", c.staff, showRosterForm},
		{"POST " + classroom + "/roster", c.staff, c.previewRoster},
		{"POST " + classroom + "/roster/apply", c.staff, c.applyRoster},
		{"GET " + classroom + "/add", c.staff, showAddForm},
		{"POST " + classroom + "/add", c.staff, c.addStudent},
		{"GET " + classroom + "/links", c.staff, showExportForm},
		{"POST " + classroom + "/links", c.staff, noted(history.LinksExported, c.exportLinks)},
		{"GET " + classroom + "/new-links", c.staff, c.confirmReplaceLinks},
		{"POST " + classroom + "/new-links", c.staff, c.replaceLinks},
		{"POST " + classroom + "/playground", c.staff, c.openOwnPlayground},
		{"POST " + classroom + "/playground/stop", c.staff, c.stopOwnPlayground},
		{"GET " + classroom + "/archive", c.staff, c.showArchive},
		{"POST " + classroom + "/archive/{home}/{snapshot}", c.staff, c.downloadArchived},

		{"GET " + student, c.helper, showStudent},
		{"POST " + student, c.staff, c.editStudent},
		{"POST " + student + "/start", c.helper, duringTerm(noted(history.Start, c.studentButton(class.Member.Start, "starting")))},
		{"POST " + student + "/stop", c.staff, noted(history.Stop, c.studentButton(class.Member.Stop, "stopping"))},
		{"POST " + student + "/restart", c.helper, duringTerm(noted(history.Restart, c.studentButton(class.Member.Restart, "restarting")))},
		{"POST " + student + "/suspend", c.staff, c.setSuspended(true, "suspended")},
		{"POST " + student + "/resume", c.staff, c.setSuspended(false, "resumed")},
		{"POST " + student + "/visit", c.helper, duringTerm(c.visitStudent)},
		{"GET " + student + "/opening", c.helper, duringTerm(c.openVisit)},
		{"GET " + student + "/link", c.staff, c.showStudentLink},
		{"POST " + student + "/link", c.staff, requestStudentLink},
		{"GET " + student + "/new-link", c.staff, confirmReplaceLink},
		{"POST " + student + "/new-link", c.staff, c.replaceStudentLink},
		{"GET " + student + "/home", c.staff, c.showHomes},
		{"POST " + student + "/home", c.staff, c.chooseHome},
		{"GET " + student + "/remove", c.staff, confirm(removeQuestion)},
		{"POST " + student + "/remove", c.staff, c.removeStudent},
		{"POST " + student + "/backups", c.helper, c.openBackups},
	})
}

// backupRoutes are the same below an owner's page and below the staff's page about a student.
func (c *Console) backupRoutes(page string, admit func(*call) error) []route {
	snapshot := page + "/snapshots/{home}/{snapshot}"
	return []route{
		{"GET " + page + "/backups", admit, c.inBackups(c.showBackups)},
		{"POST " + page + "/snapshots", admit, c.inBackups(c.backUpNow)},
		{"POST " + page + "/download", admit, c.inBackups(c.downloadHome)},
		{"GET " + page + "/transfers/{transfer}", admit, c.inBackups(c.showTransfer)},
		{"GET " + snapshot, admit, c.inBackups(c.showFolder)},
		{"GET " + snapshot + "/download", admit, c.inBackups(c.downloadFile)},
		{"POST " + snapshot + "/restore", admit, c.inBackups(c.restoreFile)},
	}
}

func (c *Console) staffCourseworkRoutes(classroom string) []route {
	assignment, post := classroom+"/assignments/{assignment}", classroom+"/board/{post}"
	student := assignment + "/students/{id}"
	return []route{
		{"GET " + classroom + "/assignments", c.helper, c.inCoursework(c.showAssignments)},
		{"POST " + classroom + "/sharing", c.staff, c.saveSharing},
		{"POST " + classroom + "/content", c.staff, duringTerm(noted(history.UpdateContent, c.updateContent))},
		{"GET " + classroom + "/hand-out", c.staff, c.inCoursework(c.showFilesForm(handOutForm))},
		{"POST " + classroom + "/hand-out", c.uploader, c.inCoursework(c.takeFiles(handOutForm, c.handOut))},
		{"GET " + assignment, c.helper, c.inCoursework(c.showAssignment)},
		{"POST " + assignment + "/times", c.staff, c.inCoursework(c.saveTimes)},
		{"GET " + assignment + "/material", c.staff, c.inCoursework(c.showFilesForm(correctionForm))},
		{"POST " + assignment + "/material", c.uploader, c.inCoursework(c.takeFiles(correctionForm, c.correct))},
		{"GET " + assignment + "/material.zip", c.helper, c.inCoursework(c.downloadMaterial)},
		{"POST " + assignment + "/collect", c.helper, c.inCoursework(c.collect)},
		{"GET " + assignment + "/collected.zip", c.helper, c.inCoursework(c.downloadCollected)},
		{"POST " + assignment + "/gather", c.staff, c.inCoursework(c.gather)},
		{"GET " + assignment + "/feedback", c.staff, c.inCoursework(c.showFilesForm(feedbackForm))},
		{"POST " + assignment + "/feedback", c.uploader, c.inCoursework(c.takeFiles(feedbackForm, c.returnFeedback))},
		{"GET " + assignment + "/delete", c.staff, c.inCoursework(confirmDeleteAssignment)},
		{"POST " + assignment + "/delete", c.staff, c.deleteAssignment},
		{"GET " + student, c.helper, c.inCoursework(c.showStanding)},
		{"POST " + student + "/extension", c.staff, c.inCoursework(c.extend)},
		{"GET " + student + "/collect", c.helper, c.inCoursework(confirmCollectAgain)},
		{"POST " + student + "/collect", c.helper, c.inCoursework(c.collect)},
		{"GET " + student + "/{part}", c.helper, c.inCoursework(c.downloadPart)},
		{"GET " + classroom + "/board", c.helper, c.inCoursework(c.showBoard)},
		{"GET " + post + "/download", c.helper, c.inCoursework(c.downloadPost)},
		{"GET " + post + "/take-down", c.staff, c.inCoursework(c.confirmTakeDown)},
		{"POST " + post + "/take-down", c.staff, c.inCoursework(c.takeDown)},
	}
}

func (c *Console) ownCourseworkRoutes(lab string) []route {
	assignment, post := lab+"/assignments/{assignment}", lab+"/board/{post}"
	return []route{
		{"GET " + lab + "/assignments", c.owner, c.inCoursework(c.showOwnAssignments)},
		{"POST " + assignment + "/hand-in", c.owner, c.inCoursework(c.handIn)},
		{"POST " + assignment + "/fresh-copy", c.owner, c.inCoursework(c.fetchFreshCopy)},
		{"GET " + assignment + "/{part}", c.owner, c.inCoursework(c.downloadPart)},
		{"GET " + lab + "/requests/{transfer}", c.owner, c.inCoursework(c.showRequest)},
		{"GET " + lab + "/board", c.owner, c.inCoursework(c.showBoard)},
		{"POST " + lab + "/board", c.owner, c.inCoursework(c.post)},
		{"POST " + post + "/copy", c.owner, c.inCoursework(c.copyPost)},
		{"GET " + post + "/take-down", c.owner, c.inCoursework(c.confirmTakeDown)},
		{"POST " + post + "/take-down", c.owner, c.inCoursework(c.takeDown)},
	}
}

func (c *Console) termRoutes(classroom, student string) []route {
	return []route{
		{"GET " + classroom + "/timetable", c.helper, c.showTimetable},
		{"POST " + classroom + "/timetable", c.staff, c.addLesson},
		{"POST " + classroom + "/timetable/remove", c.staff, c.removeLesson},
		{"POST " + classroom + "/timetable/zone", c.staff, c.saveTimeZone},
		{"GET " + classroom + "/profile", c.helper, c.showProfiles},
		{"POST " + classroom + "/profile", c.staff, c.chooseProfile},
		{"GET " + student + "/profile", c.helper, c.showProfiles},
		{"POST " + student + "/profile", c.staff, c.chooseProfile},
		{"GET " + classroom + "/people", c.staff, c.showPeople},
		{"POST " + classroom + "/people/assistants", c.staff, c.addAssistant},
		{"POST " + classroom + "/people/assistants/remove", c.staff, c.removeAssistant},
		{"POST " + classroom + "/people/link", c.staff, c.showHelperLink},
		{"POST " + classroom + "/people/mail", c.staff, c.withMail(c.setMailing)},
		{"POST " + student + "/mail", c.staff, c.withMail(noted(history.MailAsked, c.mailStudent))},
		{"GET " + classroom + "/people/join", c.staff, c.showJoinLink},
		{"POST " + classroom + "/people/join", c.staff, c.setJoin},
		{"GET " + classroom + "/usage", c.helper, c.showUsage},
		{"GET " + classroom + "/usage/export", c.helper, c.exportUsage},
		{"GET " + classroom + "/history", c.staff, c.showHistory},
		{"GET " + classroom + "/history/export", c.staff, c.exportHistory},
	}
}

// entryRoutes are the ways in for those who have no personal link.
func (c *Console) entryRoutes(lab string) []route {
	return []route{
		{"GET " + class.JoinPath + "{token}", c.invited, c.showJoin},
		{"POST " + class.JoinPath + "{token}", c.invited, c.join},
		{"POST " + lab + "/confirm", c.owner, c.confirmAddress},
		{"POST /sign-in", anyone, c.withMail(c.askForSignIn)},
		{"GET " + class.TicketPath + "{token}", c.identifyIfSignedIn, c.showTicket},
		{"POST " + class.TicketPath + "{token}", c.identifyIfSignedIn, c.useTicket},
	}
}

func health(c *call) error {
	c.w.WriteHeader(http.StatusOK)
	return nil
}
