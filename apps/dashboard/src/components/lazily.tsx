import { type ComponentType, type FunctionComponent, useEffect, useState } from 'react';
import { Loading } from './loaded';

/**
 * A component whose code is loaded when it is first shown. React's `lazy` would keep its placeholder up for 300 ms, however soon
 * the code came, and only then let the component ask for its data.
 */
export function lazily<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function Lazily(props: Props) {
    const [{ Component, error }, setState] = useState<{ Component?: ComponentType<Props>; error?: Error }>({
      Component: loaded,
    });
    useEffect(() => {
      if (Component) return;
      load().then(
        (component) => setState({ Component: (loaded = component) }),
        (failure: Error) => setState({ error: failure }),
      );
    }, [Component]);

    if (error) throw error;
    return Component ? <Component {...props} /> : <Loading />;
  };
}
