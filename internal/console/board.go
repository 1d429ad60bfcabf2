package console

import (
	"cmp"
	"context"
	"net/http"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

const postsPerPage = 50

var takeDownQuestion = question{"Take this post down?", "Take it down", []string{
	"No one can copy it any more. That cannot be undone.",
	"Copies that were already made stay, and so do the author's own files.",
}}

// boardView is one page of a class's board.
type boardView struct {
	paging
	Posts []postView
	// Path is the board's, for this visitor. IsOwn is true on the page of someone who has a home to post from and copy to.
	Path  string
	IsOwn bool
	// Typed is what was typed into a form that Mistake has refused.
	Typed   func(field string) string
	Mistake string
}

type postView struct {
	coursework.Pinned
	By          string
	CanTakeDown bool
}

// board lets staff tidy it while sharing is off.
func (c *Console) board(call *call) (coursework.Board, error) {
	if !call.isOwnPage() {
		return coursework.AllPosts(call.ctx, c.store, c.store.live, call.classroom)
	}
	return coursework.BoardOf(call.ctx, c.store, c.store.live, call.classroom)
}

func (c *Console) postInPath(call *call) (coursework.Pinned, error) {
	board, err := c.board(call)
	if err != nil {
		return coursework.Pinned{}, err
	}
	return board.Find(call.r.PathValue("post"))
}

func (c *call) mayTakeDown(post coursework.Pinned) bool {
	return c.isStaff && !c.isAssistant || c.member != nil && post.Author.ID == c.member.ID
}

// byline gives classmates no address, which the roster has only for staff.
func (c *call) byline(author class.Member) string {
	switch {
	case c.isStaff:
		return cmp.Or(author.Name, author.Email)
	case author.ID == c.member.ID:
		return "you"
	case author.IsStaff:
		return "the staff"
	default:
		return cmp.Or(author.Name, "a classmate")
	}
}

func (c *Console) showBoard(call *call) error { return c.renderBoard(call, http.StatusOK, "") }

func (c *Console) renderBoard(call *call, status int, mistake string) error {
	board, err := c.board(call)
	if err != nil {
		return err
	}
	view := boardView{
		paging: newPaging(len(board), postsPerPage, call.r.URL.Query()), Path: call.courseworkHome() + "/board", IsOwn: call.isOwnPage(),
		Typed: call.r.PostForm.Get, Mistake: mistake,
	}
	for _, post := range board[view.First-1 : view.Last] {
		view.Posts = append(view.Posts, postView{post, call.byline(post.Author), call.mayTakeDown(post)})
	}
	return call.render(status, "board", "Board", view)
}

// post shows the form again, as it was typed, with whatever refuses it.
func (c *Console) post(call *call) error {
	title, titleErr := coursework.TidyTitle(call.r.PostFormValue("title"))
	source, pathErr := coursework.TidyPath(call.r.PostFormValue("path"))
	board, boardErr := c.board(call)
	record, recordErr := coursework.FindRecord(call.ctx, c.store, call.member.Ref())
	err := cmp.Or(boardErr, recordErr, board.CheckPost(*call.member, record), pathErr, titleErr)
	if err == nil {
		err = c.requestOwn(call, class.Request{Purpose: class.PurposePost, Send: v1alpha1.SendAction{Path: source, Title: title}})
	}
	if refused := asRefusal(c.explainShelf(call, err)); refused != nil {
		return c.renderBoard(call, refused.status, refused.Text)
	}
	return err
}

func (c *Console) copyPost(call *call) error {
	post, err := c.postInPath(call)
	if err != nil {
		return err
	}
	return c.requestOwn(call, class.Request{Purpose: class.PurposeCopyPost, Receive: v1alpha1.ReceiveAction{Part: v1alpha1.PartPost, Post: post.Key()}})
}

func (c *Console) downloadPost(call *call) error {
	post, err := c.postInPath(call)
	if err != nil {
		return err
	}
	return c.attachParcel(call, coursework.PostFolder(post.Title), post.Place(), post.Digest)
}

func (c *Console) confirmTakeDown(call *call) error {
	post, err := c.postInPath(call)
	if err != nil {
		return err
	} else if !call.mayTakeDown(post) {
		return errNotYours
	}
	return call.confirmAbout(takeDownQuestion, post.Title)
}

// takeDown succeeds for a post that is gone, as on a second press. One whose files cannot be removed just now is hidden all the same.
func (c *Console) takeDown(call *call) error {
	board, err := coursework.AllPosts(call.ctx, c.store, c.store.live, call.classroom)
	if err != nil {
		return err
	}
	if post, gone := board.Find(call.r.PathValue("post")); gone == nil {
		if !call.mayTakeDown(post) {
			return errNotYours
		}
		if err := coursework.TakeDown(call.ctx, c.store.live, post); err != nil {
			return err
		}
		call.events = append(call.events, history.Of(post.Author, history.TakenDown, post.Title))
		c.removeFilesOf(call, post)
	}
	return call.redirect(call.courseworkHome() + "/board?done=taken-down")
}

func (c *Console) removeFilesOf(call *call, post coursework.Pinned) {
	ctx, cancel := context.WithTimeout(call.ctx, optionalWait)
	defer cancel()
	shelf, err := c.openShelf(call)
	if err == nil {
		err = shelf.Bucket.RemoveParcel(ctx, post.Place())
	}
	if err != nil {
		c.options.Log.Error("Could not remove the files of a post that was taken down", "place", post.Place(), "error", err)
	}
}
