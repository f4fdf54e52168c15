import Observation
import WhirlSourceIndex

/// The text area of the code panel: where it is scrolled to, and what the pointer is on or is dragging.
@MainActor @Observable
final class CodePane {
    static let fontSize: CGFloat = 12
    /// JetBrains Mono's characters are 0.6 of its size wide.
    static let cell: CGSize = CGSize(width: 0.6 * fontSize, height: 19)
    /// Where the first character is. The line numbers are to its left.
    static let origin: CGPoint = CGPoint(x: 44, y: 8)

    let scroller: Scroller = Scroller()
    /// What is being dragged, or else what is under the pointer.
    private(set) var handle: Handle?
    private(set) var drag: HandleDrag?

    let model: CodeModel
    /// In the window's coordinates.
    @ObservationIgnored var frame: CGRect = .zero
    @ObservationIgnored private var pressLocation: CGPoint = .zero
    @ObservationIgnored private var hasChanged: Bool = false
    @ObservationIgnored private var revealed: CodeModel.Target?
    @ObservationIgnored private var cached: (draft: Draft, messages: [Diagnostic], columns: Int, layout: CodeLayout)?

    init(model: CodeModel) {
        self.model = model
    }

    /// A press that may yet become a drag shows no focus.
    var showsFocus: Bool { model.hasFocus && drag == nil }

    func layout(of draft: Draft, width: CGFloat) -> CodeLayout {
        let columns = Int(max(0, width - Self.origin.x - 12) / Self.cell.width)
        if let cached, cached.draft.document === draft.document, cached.draft.spellings == draft.spellings,
            cached.messages == model.messages, cached.columns == columns
        {
            return cached.layout
        }
        let layout = CodeLayout(draft, messages: model.messages, columns: columns)
        cached = (draft, model.messages, columns, layout)
        return layout
    }

    static func height(of layout: CodeLayout) -> CGFloat {
        CGFloat(layout.rows.count) * cell.height + 2 * origin.y
    }

    /// The scroll, kept within a layout that may have become shorter.
    func offset(in layout: CodeLayout, height: CGFloat) -> CGFloat {
        scroller.offset(length: Self.height(of: layout), height: height)
    }

    /// Scrolls to the model's target in a new file, or in the same file if it is out of sight. A drag is not disturbed.
    func reveal(in layout: CodeLayout, height: CGFloat, isAnotherFile: Bool) {
        if isAnotherFile { handle = nil }
        guard isAnotherFile || revealed != model.target, drag == nil else { return }
        revealed = model.target
        let top: CGFloat =
            CGFloat(layout.rows.firstIndex { $0.line >= model.target.line } ?? layout.rows.count) * Self.cell.height
        let seen: CGFloat = top - offset(in: layout, height: height)
        if isAnotherFile || seen < 0 || seen > height - 4 * Self.cell.height {
            scroller.position = max(0, top - 3 * Self.cell.height)
        }
    }

    /// - Parameter event: in the window's coordinates.
    func receive(_ event: InputEvent) {
        guard let layout: CodeLayout = cached?.layout else { return }
        if drag == nil, scroller.receive(event, length: Self.height(of: layout), frame: frame) { return leave() }
        switch event {
        case .scroll(let point, _) where drag == nil: hover(at: point, in: layout)
        case .pointerDown(let point):
            hover(at: point, in: layout)
            model.hasFocus = true
            model.currentLine = line(at: point, in: layout)
            // The layout's draft may be a frame old.
            guard let handle, let editor: any LiteralEditor = model.editor, let draft: Draft = model.draft,
                self.handle(in: draft) != nil
            else { return }
            let type: NumberType? =
                if case .literal(let index) = handle { editor.type(ofLiteral: index, at: draft.document.path) } else {
                    nil
                }
            drag = HandleDrag(handle: handle, start: draft, type: type)
            pressLocation = point
            hasChanged = false
        case .pointerMoved(let point):
            if drag == nil { hover(at: point, in: layout) } else { follow(point, isFinal: false) }
        case .pointerUp(let point):
            follow(point, isFinal: true)
            if let drag, !hasChanged, case .literal(let index) = drag.handle,
                drag.start.document === model.draft?.document
            {
                model.beginEntry(ofLiteral: index, in: drag.start)
            }
            drag = nil
            hover(at: point, in: layout)
        case .pointerLeft where drag == nil: leave()
        default: break
        }
    }

    /// The handle, unless the file has changed so that it is gone.
    func handle(in draft: Draft) -> Handle? {
        switch handle {
        case .literal(let index): draft.document.outline.literals.indices.contains(index) ? handle : nil
        case .colorCall(let index): draft.document.outline.calls.indices.contains(index) ? handle : nil
        case nil: nil
        }
    }

    private func follow(_ point: CGPoint, isFinal: Bool) {
        guard let drag else { return }
        let new: Draft = drag.draft(after: CGSize(width: point.x - pressLocation.x, height: point.y - pressLocation.y))
        hasChanged = hasChanged || new.spellings != drag.start.spellings
        guard hasChanged else { return }
        model.hasFocus = false
        model.change(to: new, isFinal: isFinal)
    }

    private func row(at point: CGPoint, in layout: CodeLayout) -> Int {
        Int(
            ((point.y - frame.minY - Self.origin.y + offset(in: layout, height: frame.height)) / Self.cell.height)
                .rounded(.down))
    }

    private func line(at point: CGPoint, in layout: CodeLayout) -> SourceLine? {
        let row: Int = row(at: point, in: layout)
        guard frame.contains(point), layout.rows.indices.contains(row), let path: String = cached?.draft.document.path
        else { return nil }
        return SourceLine(path: path, number: layout.rows[row].line)
    }

    private func leave() {
        handle = nil
        model.hoveredLine = nil
    }

    private func hover(at point: CGPoint, in layout: CodeLayout) {
        let column: CGFloat = (point.x - frame.minX - Self.origin.x) / Self.cell.width
        handle = frame.contains(point) ? layout.handle(row: row(at: point, in: layout), column: column.native) : nil
        model.hoveredLine = line(at: point, in: layout)
    }
}
