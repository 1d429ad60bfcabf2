package console

import (
	"net/url"
	"strconv"
)

// paging is one page of a list.
type paging struct {
	// Total counts the rows of all pages. First and Last number those of this one, from 1.
	Total, First, Last int
	// Page is this page. Previous and Next are 0 where there is none.
	Page, Previous, Next int
}

// newPaging takes the nearest page to the one in the query.
func newPaging(total, size int, query url.Values) paging {
	wanted, _ := strconv.Atoi(query.Get("page"))
	p := paging{Total: total, Page: max(1, min(wanted, (total+size-1)/size))}
	p.Previous, p.First, p.Last = p.Page-1, (p.Page-1)*size+1, min(p.Page*size, total)
	if p.Last < total {
		p.Next = p.Page + 1
	}
	return p
}
