package console

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/snapshots"
)

// filesPerPage keeps a page of a large folder small.
const filesPerPage = 200

var (
	errNoFile      = &refusal{http.StatusNotFound, "That file or folder is not in this backup", "It may be in a backup of another day."}
	errNotDownload = &refusal{http.StatusConflict, "That has no content to download", "It is a link, or another special file. Download the folder that holds it."}
)

// link is an address with its text.
type link struct{ Path, Text string }

func snapshotPath(memberPath string, snapshot v1alpha1.Snapshot) string {
	return memberPath + "/snapshots/" + url.PathEscape(string(snapshot.Home)) + "/" + url.PathEscape(snapshot.ID)
}

// fileQuery names a file in an address. A form's field would not do, since browsers change its line breaks.
func fileQuery(file string) string {
	if file == "" {
		return ""
	}
	return "?path=" + url.QueryEscape(file)
}

// fileInQuery is empty for the whole home.
func (c *call) fileInQuery() string { return c.r.URL.Query().Get("path") }

// folderView is one page of a folder of a snapshot.
type folderView struct {
	Snapshot v1alpha1.Snapshot
	// Path is the snapshot's page.
	Path string
	// IsEarlier is true for a snapshot of an earlier home.
	IsEarlier bool
	// Above leads to the folders that hold this one.
	Above  []link
	Folder fileRow
	Rows   []fileRow
	paging
	// IsCut is true if the folder has more than is listed.
	IsCut     bool
	CanChange bool
}

type fileRow struct {
	snapshots.Entry
	path string
}

func (r fileRow) Query() string { return fileQuery(r.path) }

// PagePath leads to another page of the folder.
func (v folderView) PagePath(page int) string {
	return v.Path + "?" + url.Values{"path": {v.Folder.path}, "page": {strconv.Itoa(page)}}.Encode()
}

func (c *Console) showFolder(call *call) error {
	home, snapshot, err := c.snapshotInPath(call)
	if err != nil {
		return err
	}
	current, err := call.member.CurrentHomeID(call.ctx, c.store)
	if err != nil {
		return err
	}
	wanted := call.fileInQuery()
	folder, err := home.Folder(call.ctx, snapshot.ID, wanted)
	if err != nil {
		return err
	}
	view := folderView{
		Snapshot: snapshot, Path: snapshotPath(call.memberPath(), snapshot), IsEarlier: snapshot.Home != current,
		Folder: fileRow{Entry: snapshots.Entry{Name: "All files"}, path: wanted},
		paging: newPaging(len(folder.Entries), filesPerPage, call.r.URL.Query()), IsCut: folder.IsCut, CanChange: call.mayChangeFiles(),
	}
	if wanted != "" {
		names := strings.Split(wanted, "/")
		for depth, name := range names {
			view.Above = append(view.Above, link{view.Path + fileQuery(path.Join(names[:depth]...)), view.Folder.Name})
			view.Folder.Name = name
		}
	}
	for _, entry := range folder.Entries[view.First-1 : view.Last] {
		view.Rows = append(view.Rows, fileRow{entry, path.Join(wanted, entry.Name)})
	}
	return call.render(http.StatusOK, "folder", view.Folder.Name, view)
}

func (c *Console) downloadFile(call *call) error {
	home, snapshot, err := c.snapshotInPath(call)
	if err != nil {
		return err
	}
	wanted := call.fileInQuery()
	if wanted == "" {
		return call.attach(wholeHome(home, call.member.Ref().PlaygroundName(), snapshot))
	}
	entry, err := home.Find(call.ctx, snapshot.ID, wanted)
	if err != nil {
		return err
	}
	file := attachment{name: entry.Name, fill: func(ctx context.Context, w io.Writer) error { return home.Dump(ctx, snapshot.ID, wanted, w) }}
	switch {
	case entry.IsFolder:
		file.name += ".zip"
	case entry.IsFile:
		file.size = &entry.Size
	default:
		return errNotDownload
	}
	return call.attach(file)
}

// wholeHome is named after its owner and the snapshot's time.
func wholeHome(home *snapshots.Home, whose string, snapshot v1alpha1.Snapshot) attachment {
	return attachment{
		name: whose + snapshot.Time.UTC().Format("-2006-01-02-1504") + ".zip",
		fill: func(ctx context.Context, w io.Writer) error { return home.Dump(ctx, snapshot.ID, "", w) },
	}
}
