/// The appearance of a list. Only the system's styles are known.
public protocol ListStyle {}

/// `insetGrouped` on a device, and otherwise `plain`.
public struct DefaultListStyle: ListStyle {
    public init() {}
}

extension ListStyle where Self == DefaultListStyle {
    /// `insetGrouped` on a device, and otherwise `plain`.
    public static var automatic: Self { Self() }
}

/// Rows from edge to edge. On a device, section headers are pinned.
public struct PlainListStyle: ListStyle {
    public init() {}
}

extension ListStyle where Self == PlainListStyle {
    /// Rows from edge to edge. On a device, section headers are pinned.
    public static var plain: Self { Self() }
}

/// The same as `plain`.
public struct InsetListStyle: ListStyle {
    public init() {}
}

extension ListStyle where Self == InsetListStyle {
    /// The same as `plain`.
    public static var inset: Self { Self() }
}

/// Sections from edge to edge, on grey.
public struct GroupedListStyle: ListStyle {
    public init() {}
}

extension ListStyle where Self == GroupedListStyle {
    /// Sections from edge to edge, on grey.
    public static var grouped: Self { Self() }
}

/// Sections as rounded cards, on grey.
public struct InsetGroupedListStyle: ListStyle {
    public init() {}
}

extension ListStyle where Self == InsetGroupedListStyle {
    /// Sections as rounded cards, on grey.
    public static var insetGrouped: Self { Self() }
}

/// The same as `insetGrouped`.
public struct SidebarListStyle: ListStyle {
    public init() {}
}

extension ListStyle where Self == SidebarListStyle {
    /// The same as `insetGrouped`.
    public static var sidebar: Self { Self() }
}

extension View {
    /// Sets the appearance of the lists inside this view.
    public func listStyle<Style: ListStyle>(_ style: Style) -> some View { environment(\.list.style, Style.self) }
}

/// How a list is drawn, once its style has met the device.
enum ListLook {
    /// Without a device: a divider under every row and header, and no background.
    case simple
    case plain
    case grouped
    case insetGrouped

    init(style: any ListStyle.Type, isOnDevice: Bool) {
        self =
            switch style {
            case is PlainListStyle.Type, is InsetListStyle.Type: isOnDevice ? .plain : .simple
            case is GroupedListStyle.Type: .grouped
            case is InsetGroupedListStyle.Type, is SidebarListStyle.Type: .insetGrouped
            default: isOnDevice ? .insetGrouped : .simple
            }
    }

    var isGrouped: Bool { self == .grouped || self == .insetGrouped }
    var background: Color { isGrouped ? .groupedBackground : self == .plain ? .systemBackground : .clear }
}
