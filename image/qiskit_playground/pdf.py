"""nbconvert's format "pdf", made with pandoc and Typst in place of LaTeX. It needs no network."""

import subprocess
import tempfile
from pathlib import Path
from typing import Any

from nbconvert.exporters import NotebookExporter

HERE = Path(__file__).parent
LONGEST_SECONDS = 300


class PDFExporter(NotebookExporter):  # type: ignore[misc]
    export_from_notebook = "PDF"
    output_mimetype = "application/pdf"

    def _file_extension_default(self) -> str:
        return ".pdf"

    def from_notebook_node(self, notebook: Any, resources: Any = None, **options: Any) -> tuple[bytes, Any]:
        source, resources = super().from_notebook_node(notebook, resources, **options)
        with tempfile.TemporaryDirectory() as scratch:
            pdf = Path(scratch, "notebook.pdf")
            folder = Path(resources["metadata"].get("path") or ".").resolve()
            command = ["pandoc", f"--defaults={HERE}/pdf.yaml", "--ipynb-output=all"]
            command += [f"--resource-path={folder}", f"--output={pdf}"]
            done = subprocess.run(
                command, input=source, cwd=scratch, capture_output=True, text=True, timeout=LONGEST_SECONDS, check=False
            )
            if done.returncode:
                raise RuntimeError(f"pandoc made no PDF: {done.stderr[-2000:]}")
            return pdf.read_bytes(), resources
