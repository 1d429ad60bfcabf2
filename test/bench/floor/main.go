//go:build bench

// Command floor only creates objects, which no operator can do without.
//
//	floor COUNT WORKERS FILE...
//
// Each file is an object in JSON. For each prefix that it reads, it creates COUNT
// copies of them all, with "placeholder" replaced by PREFIX0 and so on, and prints a line.
package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path"
	"strconv"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

type template struct {
	path string
	body []byte
}

func main() {
	if len(os.Args) < 4 {
		log.Fatal("usage: floor COUNT WORKERS FILE...")
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3:]); err != nil {
		log.Fatal(err)
	}
}

func run(countText, workersText string, files []string) error {
	count, countErr := strconv.Atoi(countText)
	workers, workersErr := strconv.Atoi(workersText)
	templates, loadErr := load(files)
	api, connectErr := connect()
	if err := errors.Join(countErr, workersErr, loadErr, connectErr); err != nil {
		return err
	}
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		var group errgroup.Group
		group.SetLimit(workers)
		for i := range count {
			group.Go(func() error { return create(api, templates, fmt.Sprint(input.Text(), i)) })
		}
		if err := group.Wait(); err != nil {
			return err
		}
		fmt.Println("created")
	}
	return nil
}

func connect() (rest.Interface, error) {
	file, err := clientcmd.LoadFromFile(os.Getenv("KUBECONFIG"))
	if err != nil {
		return nil, err
	}
	config, err := clientcmd.NewDefaultClientConfig(*file, nil).ClientConfig()
	if err != nil {
		return nil, err
	}
	config.QPS = -1
	root, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	_, err = root.ServerVersion() // Opens the connection.
	return root.RESTClient(), err
}

func load(files []string) ([]template, error) {
	var templates []template
	for _, file := range files {
		body, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		var object unstructured.Unstructured
		if err := object.UnmarshalJSON(body); err != nil {
			return nil, err
		}
		resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
		root := "/apis"
		if resource.Group == "" {
			root = "/api"
		}
		templates = append(templates, template{path.Join(root, object.GetAPIVersion(), "namespaces", object.GetNamespace(), resource.Resource), body})
	}
	return templates, nil
}

func create(api rest.Interface, templates []template, name string) error {
	for _, t := range templates {
		body := bytes.ReplaceAll(t.body, []byte("placeholder"), []byte(name))
		if err := api.Post().AbsPath(t.path).SetHeader("Content-Type", "application/json").Body(body).Do(context.Background()).Error(); err != nil {
			return err
		}
	}
	return nil
}
