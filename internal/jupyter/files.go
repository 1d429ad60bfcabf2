package jupyter

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
)

// file is the contents API's model. encoding/json writes a byte slice as base64.
type file struct {
	Type    string `json:"type"`
	Format  string `json:"format"`
	Content []byte `json:"content"`
}

// ReadFile returns the bytes of a file, notebooks included. The path is relative to the server's root.
func (c *Client) ReadFile(ctx context.Context, path string) ([]byte, error) {
	var model file
	if err := c.contents(ctx, http.MethodGet, path, url.Values{"type": {"file"}, "format": {"base64"}}, nil, &model); err != nil {
		return nil, fmt.Errorf("reading %q: %w", path, err)
	}
	return model.Content, nil
}

// SaveFile creates or replaces a file, in a directory that exists.
func (c *Client) SaveFile(ctx context.Context, path string, content []byte) error {
	if content == nil {
		content = []byte{} // Jupyter refuses null.
	}
	if err := c.contents(ctx, http.MethodPut, path, nil, file{Type: "file", Format: "base64", Content: content}, nil); err != nil {
		return fmt.Errorf("saving %q: %w", path, err)
	}
	return nil
}

// DeleteFile deletes a file, as Lab's file browser does.
func (c *Client) DeleteFile(ctx context.Context, path string) error {
	if err := c.contents(ctx, http.MethodDelete, path, nil, nil, nil); err != nil {
		return fmt.Errorf("deleting %q: %w", path, err)
	}
	return nil
}

func (c *Client) contents(ctx context.Context, method, path string, query url.Values, body, result any) error {
	if !fs.ValidPath(path) || path == "." {
		return errors.New(`give a path below the home, with no "." or ".." in it, such as examples/notes.txt`)
	}
	return c.call(ctx, method, "api/contents/"+path, query, body, result)
}
