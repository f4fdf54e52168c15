@_spi(Engine) import WhirlEngine
@_spi(Engine) import WhirlViews

/// A scrolling column of rows, each at least 44 points tall. It is lazy as `LazyVStack` is.
public struct List<Content: View>: View {
    private let content: Content
    @Environment(\.list) private var settings: ListSettings
    @Environment(\.device) private var device: Device?
    @Environment(\.scrollSettings.hidesBackground) private var hidesBackground: Bool

    /// A row for each view in the block.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// A row for each element, identified by a key path.
    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        content = ForEach(data, id: id, content: rowContent)
    }

    /// A row for each element, identified by its `id`.
    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    )
    where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
        content = ForEach(data, content: rowContent)
    }

    /// A row for each number.
    public init<Row: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
    where Content == ForEach<Range<Int>, Int, Row> {
        content = ForEach(data, content: rowContent)
    }

    /// A row for each element, with a binding to it.
    public init<Values: MutableCollection & RandomAccessCollection, Row: View>(
        _ data: Binding<Values>, @ViewBuilder rowContent: @escaping (Binding<Values.Element>) -> Row
    )
    where
        Values.Index: Hashable, Values.Element: Identifiable,
        Content == ForEach<[(index: Values.Index, id: Values.Element.ID)], Values.Element.ID, Row>
    {
        content = ForEach(data, content: rowContent)
    }

    public var body: some View {
        let look = ListLook(style: settings.style, isOnDevice: device != nil)
        let layout = ListLayout(look: look, rowSpacing: settings.rowSpacing, sectionSpacing: settings.sectionSpacing)
        let rows = content.environment(look) {
            $0.list.look = $1
            $0.controlSettings.context = $1 == .simple ? .plain : .listRow
        }
        .wrapped(by: ListRowModifier(look: look, minimumHeight: settings.minimumRowHeight))
        .decorated(as: .replacement, alignment: .center) { element, _ in (element as? ListRowElement).map(ListRow.init)
        }
        ScrollView {
            ContainerView(layout: PinningLayout(layout, pinned: look == .plain ? .sectionHeaders : []), content: rows)
        }
        .background(hidesBackground ? .clear : look.background)
    }
}

/// The same as a `List`.
public typealias Form = List

/// The appearance of a list.
public enum ListStyle: Sendable {
    /// Rows from edge to edge. On a device, section headers are pinned.
    case plain
    /// `insetGrouped` on a device, and otherwise `plain`.
    case automatic
    /// The same as `plain`.
    case inset
    /// Sections from edge to edge, on grey.
    case grouped
    /// Sections as rounded cards, on grey.
    case insetGrouped
    /// The same as `insetGrouped`.
    case sidebar
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The older spelling of `.automatic`.
public func DefaultListStyle() -> ListStyle { .automatic }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The older spelling of `.plain`.
public func PlainListStyle() -> ListStyle { .plain }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The older spelling of `.inset`.
public func InsetListStyle() -> ListStyle { .inset }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The older spelling of `.grouped`.
public func GroupedListStyle() -> ListStyle { .grouped }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The older spelling of `.insetGrouped`.
public func InsetGroupedListStyle() -> ListStyle { .insetGrouped }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The older spelling of `.sidebar`.
public func SidebarListStyle() -> ListStyle { .sidebar }

/// The appearance of a form.
public enum FormStyle: Sendable {
    case automatic, grouped
}

/// How much a section's header stands out.
public enum Prominence: Sendable {
    case standard, increased
}

/// How a list is drawn, once its style has met the device.
enum ListLook {
    /// Without a device: a divider under every row and header, and no background.
    case simple
    case plain
    case grouped
    case insetGrouped

    init(style: ListStyle, isOnDevice: Bool) {
        self =
            switch style {
            case .automatic: isOnDevice ? .insetGrouped : .simple
            case .plain, .inset: isOnDevice ? .plain : .simple
            case .grouped: .grouped
            case .insetGrouped, .sidebar: .insetGrouped
            }
    }

    var isGrouped: Bool { self == .grouped || self == .insetGrouped }
    var background: Color { isGrouped ? .groupedBackground : self == .plain ? .systemBackground : .clear }
}

/// The environment value in which modifiers reach the lists inside them, and a list its sections.
struct ListSettings: EnvironmentKey {
    static var defaultValue: ListSettings { ListSettings() }

    var style: ListStyle = .automatic
    var rowSpacing: CGFloat = 0
    var sectionSpacing: CGFloat = 35
    var minimumRowHeight: CGFloat = 44
    var headerProminence: Prominence = .standard
    /// Nil outside a list.
    var look: ListLook?
}

extension EnvironmentValues {
    var list: ListSettings {
        get { self[ListSettings.self] }
        set { self[ListSettings.self] = newValue }
    }

    /// The least height of a list's row. The default is 44 points.
    public var defaultMinListRowHeight: CGFloat {
        get { list.minimumRowHeight }
        set { list.minimumRowHeight = newValue }
    }
}

extension View {
    /// Sets the appearance of the lists inside this view.
    public func listStyle(_ style: ListStyle) -> some View { environment(\.list.style, style) }

    /// Sets the appearance of the forms, and so also of the lists, inside this view.
    public func formStyle(_ style: FormStyle) -> some View { listStyle(style == .grouped ? .insetGrouped : .automatic) }

    /// Sets the headers of the sections inside as bold titles if `increased`.
    public func headerProminence(_ prominence: Prominence) -> some View {
        environment(\.list.headerProminence, prominence)
    }

    /// Parts the rows of the lists inside, which in a grouped list makes each a card of its own.
    public func listRowSpacing(_ spacing: CGFloat?) -> some View { environment(\.list.rowSpacing, spacing ?? 0) }

    /// Sets the gap between the sections of the grouped lists inside.
    public func listSectionSpacing(_ spacing: CGFloat) -> some View { environment(\.list.sectionSpacing, spacing) }
}

/// Stacks the rows with gaps between sections, and tells each row whether it begins or ends a group.
private struct ListLayout: ContainerLayout {
    let look: ListLook
    let rowSpacing: CGFloat
    let sectionSpacing: CGFloat

    var axis: Axis? { .vertical }
    var lazyAxis: Axis? { .vertical }

    private var margin: CGFloat { look == .insetGrouped ? 20 : 0 }

    func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize {
        let width: CGFloat =
            proposal.width ?? (children.map { $0.size(for: .unspecified).width }.max() ?? 0) + 2 * margin
        return CGSize(
            width: width, height: (frames(of: children, width: width).last?.maxY ?? 0) + (look.isGrouped ? 20 : 0))
    }

    func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        let members: [SectionMember] = children.map(\.sectionMember)
        for (index, own) in frames(of: children, width: frame.width).enumerated() {
            func isEnd(before neighbour: Int) -> Bool {
                rowSpacing > 0 || !members.indices.contains(neighbour) || members[neighbour] != members[index]
            }
            let row: ListRowElement? = children[index].wrapped(ListRowElement.self).first
            row?.isSeparatorHiddenByNext =
                !isEnd(before: index + 1) && children[index + 1][HiddenSeparators.self].contains(.top)
            row?.groupEdges =
                [isEnd(before: index - 1) ? .top : [], isEnd(before: index + 1) ? .bottom : []]
            children[index].place(
                in: own.offsetBy(dx: frame.minX, dy: frame.minY),
                proposal: ProposedViewSize(width: own.width, height: nil), context: context)
        }
    }

    private func frames(of children: [Element], width: CGFloat) -> [CGRect] {
        let offer = ProposedViewSize(width: max(0, width - 2 * margin), height: nil)
        var bottom: CGFloat = 0
        var previous: SectionMember? = nil
        return children.map { child in
            let member: SectionMember = child.sectionMember
            let top: CGFloat = bottom + gap(from: previous, to: member)
            bottom = top + child.size(for: offer).height
            previous = member
            return CGRect(x: margin, y: top, width: offer.width ?? 0, height: bottom - top)
        }
    }

    private func gap(from previous: SectionMember?, to member: SectionMember) -> CGFloat {
        guard previous?.section != member.section || previous == nil else { return previous == member ? rowSpacing : 0 }
        guard look.isGrouped else { return previous == nil ? 0 : rowSpacing }
        // A header or a footer takes its room out of the gap.
        return previous == nil
            ? 16 : member.part == .header || previous?.part == .footer ? sectionSpacing / 2 : sectionSpacing
    }
}
