var $,gn,Gl,Ge,ar,so,bn,to,_n,pr,lr,wn,Lt=Symbol.for("pv"),io={},ao=[],ql=/^m(i|n|o|s|text|space)$/,xn=Array.isArray,yn=ao.slice,Qe=Object.assign;function Ze(e){e&&e.parentNode&&e.remove()}function oo(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Lt,__v:s||++gn,__i:-1,__u:0};return!s&&$.vnode&&$.vnode(i),i}function T(e){return e.children}function ro(e,t){this.props=e,this.context=t,this.__g=0}function et(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&et(e.__,e.__i+1)}function cr(e){(8&e.__g||(e.__g|=8,Ge.push(e),so++))&&ar==$.debounceRendering||((ar=$.debounceRendering)||queueMicrotask)(vn)}function vn(){try{for(var e,t,o,n,s,i,a,l=1;Ge.length;)if($.__k&&$.__k(),Ge.length>l&&Ge.sort(bn),e=Ge.shift(),l=Ge.length,e&&8&e.__g&&(s=e.__P)&&(n=(t=e.__v).__e,i=[],a=[],(o=Qe({constructor:Lt},t)).__v=t.__v+1,$.vnode&&$.vnode(o),ur(s,o,t,e.__n,s.namespaceURI,32&t.__u?[n]:null,i,n||et(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,Sn(i,o,a),t.__=t.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(so=Ge.length)&&(ar||queueMicrotask)(vn)}}function kn(e,t,o,n,s,i,a,l,c,u,p){var d,f,m,h,g,b,v,w=n.__k||ao;for(xn(t)||(t=[t]),c=Xl(o,t,w,c,b=t.length),d=0;d<b;d++)(m=o.__k[d])!=null&&(f=~m.__i&&w[m.__i]||io,m.__i=d,v=ur(e,m,f,s,i,a,l,c,u,p),h=m.__e,(f.ref!=m.ref||8&f.__u)&&(f.ref&&mr(f.ref,null,m,f),m.ref&&p.push(m.ref,m.__c||h,m)),g=g||h,!(4&m.__u)||m.__v&&c&&c==f.__e&&typeof m.type=="function"?typeof m.type=="function"&&v!==void 0?c=v:h&&(c=h.nextSibling):c=Tn(m,c,e,!f.__v),f.__&&(f.__=f.__e=null),m.__u&=-21);return o.__e=g,c}function Xl(e,t,o,n,s){var i,a,l,c,u,p,d,f,m,h=o.length,g=h,b=0,v=0,w=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=w[i]=oo(null,a):xn(a)?a=w[i]=oo(T,{children:a}):a.constructor===Lt&&a.__b?a=w[i]=oo(a.type,a.props,a.key,a.ref,a.__v):w[i]=a,c=i+b,a.__=e,a.__b=e.__b+1,l=null,~(u=a.__i=Yl(a,o,c,g))&&(g--,(l=o[u])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,u==c-1?b--:u==c+1?b++:u!=c&&(u>c?b--:b++,v=1)):(~u||(s>h?b--:s<h&&b++),typeof a.type!="function"&&(a.__u|=4))):w[i]=null;if(v){for(p=[],d=[],i=0;i<s;i++)if((a=w[i])&&16&a.__u){for(b=0,f=p.length;b<f;)p[m=b+f>>1]<a.__i?b=m+1:f=m;p[b]=a.__i,d[i]=b+1}for(b=p.length;i--;)d[i]&&(d[i]==b?b--:w[i].__u|=4)}if(g)for(i=0;i<h;i++)!(l=o[i])||2&l.__u||(l.__e==n&&(n=et(l)),dr(l,l));return n}function Tn(e,t,o,n){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=Tn(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=et(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!n&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Yl(e,t,o,n){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(n>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function hn(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function eo(e,t,o,n,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||hn(e.style,t);if(o)for(t in o)n&&o[t]===n[t]||hn(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof n=="function"||(a=lr[t]||(lr[t]=jl(t)),(e.__a||(e.__a={}))[t]=pr,i=t!=(t=t.replace(_n,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function jl(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[to]==null)t[to]=pr++;else if(t[to]<this.__a[e])return;return o($.event?$.event(t):t)}}}function ur(e,t,o,n,s,i,a,l,c,u){var p,d,f,m,h,g,b,v,w,x,y,k,C,L,z,A,K,oe,se=t.type;if(t.constructor!==Lt)return null;128&o.__u&&(c=32&o.__u,p=o.__c.__z)&&(t.__u|=c,d=i=[],p.nodeType==8?l=no(p,i):i.push(p),l=i[0]||l),(p=$.__b)&&p(t);e:if(typeof se=="function"){f=a.length;try{if(v=t.props,w=(p=se.prototype)&&p.render,x=(p=se.contextType)&&n[p.__c],y=p?x?x.props.value:p.__:n,(m=o.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(w?t.__c=m=new se(v,y):(t.__c=m=new ro(v,y),m.constructor=se,m.render=Zl),x&&x.sub(m),m.state||(m.state={}),m.__n=n,m.__g|=8,m.__h=[],m.__k=[]),w&&(m.__s||(m.__s=m.state),se.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=Qe({},m.__s)),Qe(m.__s,se.getDerivedStateFromProps(v,m.__s)))),h=m.props,g=m.state,m.__v=t,o.__c){if(v!==h&&w&&!se.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(v,y),t.__v==o.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(v,m.__s,y)===!1){t.__v!=o.__v&&(m.props=v,m.state=m.__s,m.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(ie){ie&&(ie.__=t)}),ao.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&a.push(m),l=et(o);break e}m.componentWillUpdate&&m.componentWillUpdate(v,m.__s,y),w&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(h,g,b)})}else w&&!se.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),w&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=y,m.props=v,m.__P=e,m.__g&=-5,k=$.__r,C=w?1:25;do m.__g&=-9,k&&k(t),p=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--C);w&&(ao.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(n=Qe({},n,m.getChildContext())),w&&o.__c&&m.getSnapshotBeforeUpdate&&(b=m.getSnapshotBeforeUpdate(h,g)),L=p&&p.type===T&&p.key==null?p.props.children:p,v.__P&&(p=l,s=(e=v.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(ie){ie&&dr(ie,ie)}),o.__k=null),l=o.__k&&et(o,0)),l=kn(e,L,t,o,n,s,i,a,l,c,u),v.__P&&(t.__e=null,l=p),t.__u&=-161,d&&d.some(Ze),m.__h.length&&a.push(m),1&m.__g&&(m.__g&=-4)}catch(ie){if(a.length=f,t.__v=null,c||i)if(ie&&ie.then){if(t.__u|=128|c,i){for(~(K=i.indexOf(l||void 0))||(K=i.length);(oe=i[K-1])&&oe.nodeType==8;)K--;for(;K<i.length;K++)if(oe=i[K])if(i[K]=null,z){if(oe==A)break}else{if(oe.nodeType!=8)break;oe.data.startsWith("$s")&&(A=no(z=oe))}}if(!z){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;z=l}(p=no(z=t.__c.__z||(t.__c.__z=z)))?(t.__e=z,l=p):t.__e=l,l=l&&l.nextSibling}else i&&i.some(Ze);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(ye){ye&&(ye.__=t)}),ie&&ie.then||Cn(t),(p=o.__c)&&p.__v!=t&&((t.__c=p).__v=t),$.__e(ie,t,o)}}else l=t.__e=Jl(o.__e,t,o,n,s,i,a,c,u,e);return(p=$.diffed)&&p(t),l}function no(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function Cn(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Cn))}function Sn(e,t,o){for(var n=0;n<o.length;)mr(o[n++],o[n++],o[n++]);$.__c&&$.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){$.__e(i,s.__v)}})}function Jl(e,t,o,n,s,i,a,l,c,u){var p,d,f,m,h,g,b,v,w=o.props||io,x=t.props,y=t.type;if(y=="svg"?s="http://www.w3.org/2000/svg":y=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(p=0;p<i.length;p++)if((h=i[p])&&(y?h.localName==y:h.nodeType==3)){e=h,i[p]=null;break}}if(!e){if(v=u.ownerDocument||document,!y)return v.createTextNode(x);e=v.createElementNS(s,y,x.is?x:u),l&&($.__m&&$.__m(t,i),l=!1),i=null}if(y){if(u=y=="template"&&e.content||e,i=y=="textarea"&&x.defaultValue!=null?null:i&&yn.call(u.childNodes),!l&&i)for(w={},p=0;p<e.attributes.length;p++)w[(h=e.attributes[p]).name]=h.value;for(p in w)h=w[p],p=="dangerouslySetInnerHTML"?f=h:p=="children"||p in x||p=="value"&&"defaultValue"in x||p=="checked"&&"defaultChecked"in x||eo(e,p,null,h,s);for(p in x)h=x[p],p=="children"?m=h:p=="dangerouslySetInnerHTML"?d=h:p=="value"?g=h:p=="checked"?b=h:l&&typeof h!="function"||w[p]===h||eo(e,p,h,w[p],s);d?(l||f&&(d.__html==f.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(f&&(e.textContent=""),(y=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&ql.test(y))&&(s="http://www.w3.org/1999/xhtml"),kn(u,m,t,o,n,s,i,a,i?i[0]:o.__k&&et(o,0),l,c),i&&i.some(Ze)),l&&y!="textarea"||(p="value",y=="progress"&&g==null?e.removeAttribute(p):g==null||g===e[p]&&(y!="progress"||g)||eo(e,p,g,w[p],s),p="checked",b!=null&&b!=e[p]&&eo(e,p,b,w[p],s))}else w===x||l&&e.data==x||(e.data=x);return e}function mr(e,t,o,n){try{typeof e=="function"?t?t.__x=e(t)||1:n&&(n=n.__c||n.__e)&&(t=n.__x)&&(n.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){$.__e(s,o)}}function dr(e,t,o){var n,s,i,a;if($.unmount&&$.unmount(e),!(n=e.ref)||n.current&&n.current!=e.__e||mr(n,null,t,e),n=e.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(l){$.__e(l,t)}n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&dr(n[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((n=e.__c)&&(n=n.__z)&&(s=no(n,i=[]))&&(n==e.__e&&i.some(Ze),Ze(s),Ze(n)),Ze(e.__e)),e.__e=e.__c=e.__=null}function Zl(e,t,o){return this.constructor(e,o)}function Rn(e,t){var o,n,s,i;$.__&&$.__(e,t),t.nodeType==9&&(t=t.documentElement),n=(o=e&&32&e.__u)?null:t.__k,t.__k=oo(T,{children:[e]}),s=[],i=[],ur(t,t.__k,n||io,io,t.namespaceURI,n?null:t.firstChild?yn.call(t.childNodes):null,s,n?n.__e:t.firstChild,o,i),Sn(s,t.__k,i),t.__k.props.children=null}function lo(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&n.forEach(function(a){a.__g|=4,cr(a)})},this.sub=function(i){n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+wn++,t.__=e,t.Provider=(t.Consumer=function(o,n){return o.children(n)}).contextType=t,t}$={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,n||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw so=0,e}},gn=0,Gl=function(e){return e!=null&&e.constructor===Lt},ro.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=Qe({},this.state)),typeof e=="function"&&(e=e(Qe({},o),this.props)),e&&(Qe(o,e),this.__v&&(t&&this.__k.push(t),cr(this)))},ro.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),cr(this))},ro.prototype.render=T,Ge=[],so=0,bn=function(e,t){return e.__v.__b-t.__v.__b},to=Symbol(),_n=/(PointerCapture)$|Capture$/i,pr=0,lr={},wn=0;var Pn=globalThis.document?.getElementById("modtime-report"),P=!!Pn,Ql;async function Nn(e,t){let{title:o,has_trace:n,answers:s}=await(Ql??=ec(Pn.textContent));if(e==="recordings")return{folders:[],folder_to_record_in:"",problems:[],default:o,recordings:[{id:o,run:"",worker:"",rank:null,cycle:1,written_ms:0,version:"",has_trace:n,is_unreadable:!1,ledger:null}],ledgers:[],has_diff:!!s.diff};let i=t.rows?null:s[`${e} ${t.module??""}`],a=s[e]?s[`${e} ${t.clock}`]??s[e]:i;if(!a)throw new Error("This report has such figures only for the heaviest single modules.");let{error:l}=a;if(l)throw new Error(l);return a}function ec(e){let t=Uint8Array.from(atob(e),o=>o.charCodeAt(0));return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var In,ue,En,fr=Object.is,At=0,Vn=[],co=[],Q=$,Ln=Q.__r,Mn=Q.diffed,An=Q.__c,On=Q.unmount;function Ot(e){var t=In++;Q.__h&&Q.__h(ue,t,At||e),At=0;var o=ue.__H||(ue.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function E(e){return At=1,tc(Dn,e)}function tc(e,t,o){var n,s=Ot(2);return s.t=e,s.__c||(s.__=[o?o(t):Dn(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);fr(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=ue,ue.__f||(ue.__f=!0,ue.shouldComponentUpdate=(n=ue.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var u=!1,p=this.props!=i;if(c.__.some(function(f){f.__N&&(u=!0,fr(f.__[0],f.__N[0])||(p=!0))}),n){var d=n.call(this,i,a,l);return u?d||p:d}return!u||p}))),s.__}function W(e,t){var o=Ot(3);!Q.__s&&gr(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,ue.__H.__h.push(o))}function me(e,t){var o=Ot(4);!Q.__s&&gr(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,ue.__h.push(o))}function F(e){return At=5,N(function(){return{current:e}},[])}function N(e,t){var o=Ot(7);return gr(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function it(e,t){return At=8,N(function(){return e},t)}function at(e){var t=ue.context[e.__c],o=Ot(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(ue)),t.props.value):e.__}function Un(e){for(var t,o=[],n=function(){try{Mt(t)}catch(s){e?Q.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=co.shift();)n();co=o}function oc(){var e;do for(Un(1);e=Vn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Mt),t.__h.some(hr),t.__h=[]}catch(o){t.__h=[],Q.__e(o,e.__v)}}while(co.length)}Q.__k=Un,Q.__r=function(e){Ln&&Ln(e);var t=e.__c,o=t.__H;o&&(ue==t?t.__h=[]:(o.__h.some(Mt),o.__h.some(hr)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),ue=t,In=0},Q.diffed=function(e){Mn&&Mn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&$n(Vn.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),ue=null},Q.__c=function(e,t){t.some(function(o){try{o.__h.some(Mt),o.__h=o.__h.filter(function(n){return!n.__||hr(n)})}catch(n){o.__h=[function(){throw n}]}}),An&&An(e,t)},Q.unmount=function(e){On&&On(e);var t,o,n=e.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,$n(co.push(s))}else Mt(s)}catch(i){t=i}}),n.__H=void 0,t&&Q.__e(t,n.__v))};var Fn=typeof requestAnimationFrame=="function";function rc(e){var t=function(){clearTimeout(o),Fn&&cancelAnimationFrame(n),setTimeout(e)},o=setTimeout(t,35),n=Fn&&requestAnimationFrame(t)}function $n(e){e!=1&&En==Q.requestAnimationFrame||((En=Q.requestAnimationFrame)||rc)(oc)}function Mt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function hr(e){e.__c=e.__()}function gr(e,t){return!e||e.length!=t.length||t.some(function(o,n){return!fr(o,e[n])})}function Dn(e,t){return typeof t=="function"?t(e):t}var nc=Symbol.for("pv"),sc=0;function r(e,t,o,n,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var u={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:nc,__v:--sc,__i:-1,__u:0};return(s||i)&&(u.__source=s,u.__self=i),$.vnode&&$.vnode(u),u}var ic={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",range:"M5 3H2.5v10H5M11 3h2.5v10H11M6 8h4",path:"M1.5 4.5H6v7h4v-7h4.5",list:"M2.5 4h11M2.5 8h7.5M2.5 12h4",close:"M4 4l8 8M12 4l-8 8"};function G({name:e}){return r("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:r("path",{d:ic[e]})})}function S({label:e,icon:t,shortcut:o,isPressed:n,disabled:s,onClick:i}){return r("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":n,disabled:s,onClick:i,children:[t&&r(G,{name:t}),e]})}var ac=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6,min:6e7,h:36e8}),lc=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12}),cc=["B","KiB","MiB","GiB","TiB"].map((e,t)=>[e,1024**t]),pc=["",..."KMGTPE"].map((e,t)=>[e,1e3**t]),uc=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function Y(e){return e?po(e,ac):{number:"0",unit:""}}function R(e){let{number:t,unit:o}=Y(e);return`${t} ${o}`.trim()}function ct(e,t){return e===null?"unknown":R(e/t)}function Ft(e){if(Math.abs(e)<999.5)return{number:String(Math.round(e)),unit:Math.round(e)?"B":""};let{number:t,unit:o}=po(Math.abs(e),cc);return{number:e<0?`-${t}`:t,unit:o}}function re(e){let{number:t,unit:o}=Ft(e);return`${t} ${o}`.trim()}function lt(e){return e<999.5?{number:e.toFixed(0),unit:""}:po(e,pc)}function br(e){return`${lt(e).number} ${lt(e).unit}`}function Ue(e){return e===0?R(0):`${e>0?"+":"\u2212"}${R(Math.abs(e))}`}function pt(e){return uc.format(e)}function Pe(e){return e>1?`per step, mean of ${ee(e,"step")}`:""}function Ne(e){return e?.map(o=>JSON.stringify(o).replaceAll(",",", "))?.filter(o=>o!=="[]").join(" ")??null}function V(e){return e.charAt(0).toUpperCase()+e.slice(1)}function Bn(e){return e<1e3?{number:String(e),unit:""}:po(e,lc)}function De(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function J(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function ee(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function tt(e){let t=new Set(e),o=e.filter(n=>!t.has(n+1));return e.filter(n=>!t.has(n-1)).map((n,s)=>n===o[s]?n:`${n}-${o[s]}`).join(",")}function _(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function po(e,t){let[o,n]=t.find(([,i])=>e/i<999.5)??t.at(-1),s=e/n;return s<9.995?{number:s.toFixed(2),unit:o}:{number:s.toFixed(s<99.95?1:0),unit:o}}function ut(e,t){return t?`(unreadable) ${e}`:e}function uo(e){let t=tt(e).replaceAll("-","\u2013").replaceAll(",",", ");return`${e.length>1?"steps":"step"} ${t}`}function wr({fraction:e}){return r("progress",{"aria-label":"Reading the trace",value:e??0})}function _r({isNested:e,text:t}){return e?r("p",{class:"title",children:t}):r("h1",{class:"title",children:t})}function mt({progress:e,isNested:t}){if(e===void 0)return r("div",{class:"notice loading",children:r(_r,{isNested:t,text:"Loading\u2026"})});let o=mc(e);return r("div",{class:"notice loading",children:[r(wr,{fraction:e}),r(_r,{isNested:t,text:o})]})}function mc(e){return e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026"}function Be({title:e,message:t,isNested:o,children:n}){return r("div",{class:"notice",role:"alert",children:[r(_r,{isNested:o,text:e}),r("p",{class:"cause",children:_(t)}),r("div",{children:n})]})}function dt({onClick:e}){return P?null:r(S,{label:"Try again",onClick:e})}var mo=["tree","overview","ops","kernels","calls","memory","flame","timeline","diff","ranks","ledger"];function Kn(e,t){let o=(...u)=>u.some(p=>p in t&&t[p]!==e[p]),n=e.recording!==""&&o("recording"),s=n||"steps"in t,i=s||o("selected","phase","rangeName"),a=e.isPhaseOfLink&&t.view==="tree",l={...e,...o("view","memoryTable")&&{filter:"",tableSort:"",openRow:""},...n&&{device:"",callKinds:[],scrollPx:null,closedTracks:[]},...s&&{range:null,curveRange:null,moment:null,pick:null},...(i||o("view","filter"))&&{offset:0},...(i||a||o("clock","asRecorded"))&&{zoomedFrame:0,pickedFrame:null},...o("phase")&&{isPhaseOfLink:!1},...a&&{phase:null,isPhaseOfLink:!1},...t};return t.isPhaseOfLink||a?l:{...l,sort:dc(e,l)}}function dc(e,{sort:t,phase:o}){return t!==e.sort||o===e.phase?t:t?.by===(e.phase??"total")?{...t,by:o??"total"}:t}function Wn(e,t){let o=["recording","ledger","view","focus","rangeName","arrivals"];return e.recording!==""&&o.some(n=>e[n]!==t[n])}function ot(e){return{recording:e,ledger:"",steps:"",rangeName:""}}var rt=lo(!1);function O({request:e,fallbackAction:t,children:o}){let n=at(rt)||e.isLoading;return e.error?r(Be,{isNested:!0,title:"This cannot be shown",message:e.error.message,children:[r(dt,{onClick:e.retry}),t]}):e.data?r("div",{class:"answer","aria-busy":e.isLoading,children:r(rt.Provider,{value:n,children:o(e.data)})}):r(mt,{isNested:!0,progress:e.progress})}function Ee({request:e}){return e.error?r("span",{role:"alert",children:[r("span",{class:"warning",children:_(e.error.message)})," ",r("button",{type:"button",class:"link",onClick:e.retry,children:"Try again"})]}):null}var B=["forward","backward","recompute","communication"],fo=["host","device","critical"],$t=["operator","range","optimizer","dataloader","runtime","kernel","copy"];var ft=["host","compute","communication","copy","gap","unexplained"];var Hn=["data","forward","recompute","backward","optimizer","communication","other","before_recording"],zn=["name","shape","module","site"];var Gn=["modules","live","operators"];var ht="launched before recording",qn={odd_steps:"The Steps list shows such a step alone.",generation:"The Steps list has both.",graph_launch:"The tab looks for the capture in the log directory on each reload.",unlisted_device_time:"The kinds kernel and copy have all of it.",several_ledgers:"Choose another in the top bar.",several_recordings:"Choose another in the top bar.",one_rank:"The Ranks view would show that.",several_runs:"Choose another in the top bar.",base_odd_steps:"The Steps list shows such a step alone.",new_odd_steps:"The Steps list shows such a step alone.",base_generation:"The Steps list has both.",new_generation:"The Steps list has both.",base_several_recordings:"Choose another in the top bar.",new_several_recordings:"Choose another in the top bar."};function I({notes:e,isAboutDevice:t}){let o=e.filter(n=>!n.is_routine||t&&n.code!=="as_recorded");return o.length?r("ul",{class:"notes","aria-label":"Notes",children:o.map(n=>r("li",{children:[r(G,{name:"info"}),_(n.message)," ",qn[n.code]]},n.code))}):null}function de(e,t,o){let n=[t.map(({id:s})=>s),...e.map(s=>t.map(({value:i})=>i(s)))];return o&&n.push(["total",...t.slice(1).map(({id:s})=>o[s]??null)]),n.map(s=>s.map(fc).join(",")+`
`).join("")}function fc(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=_(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}var hc="0.4",gc=202,Ke=class extends Error{},Xn=new EventTarget;function Yn(e,t){Xn.addEventListener("answer",e,{once:!0,signal:t})}function jn(e){return xr("recordings",new URLSearchParams,e,()=>{})}function Jn(e,t){return xr("ledger",new URLSearchParams({ledger:e}),t,()=>{})}function ho(e,t,o,n){let i=Object.entries(t).filter(([,a])=>a!==void 0&&a!=="").flatMap(([a,l])=>[l].flat().map(c=>[a,String(c)]));return xr(e,new URLSearchParams([...i,["wait",hc]]),o,n)}async function xr(e,t,o,n){if(P)return await Nn(e,Object.fromEntries(t));for(;;){let s=await fetch(`${e}?${t}`,{signal:o}).catch(()=>{throw new Ke("TensorBoard does not answer. Is it still running?")});if(!s.ok){let a=await s.json().catch(()=>({}));throw a.error?new Error(a.error):new Ke(`TensorBoard answered with status ${s.status}.`)}Xn.dispatchEvent(new Event("answer"));let i=await s.json();if(s.status!==gc)return i;n(i.progress)}}function qe(e,t){let[o,n]=E(0),s=()=>n(c=>c+1),i=N(()=>new AbortController,[...t,o]),[a,l]=E({isLoading:!0});return W(()=>{let{signal:c}=i,u=p=>{c.aborted||l(({data:d})=>({data:d,...p,of:i}))};return e(c,p=>u({isLoading:!0,progress:p})).then(p=>u({isLoading:!1,data:p}),p=>{u({isLoading:!1,error:p}),p instanceof Ke&&Yn(s,c)}),()=>i.abort()},[i]),{...a.of===i?a:{data:a.data,isLoading:!0},retry:s}}var yr=lo(null);function Le(){return at(yr)}var bc={links:!0,generation:!0,ledger:!0};function M({recording:e,selected:t,choices:o},n,s,i=[]){let a={recording:e.id,steps:o.steps,range:n in bc?void 0:o.rangeName,phase:o.phase??void 0,as_recorded:o.asRecorded||void 0,..._c(t)},l=s===null?null:{...a,...s},c=[e,...i].map(({id:u,version:p})=>[u,p]);return qe(async(u,p)=>l?ho(n,l,u,p):void 0,[JSON.stringify([l,c])])}function _c(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}var ve=P?window:window.parent;function gt(){return P||/^#?(modtime)?(&|$)/.test(ve.location.hash)}function Zn(e){W(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&gt()&&e(o)};return window.addEventListener("keydown",e),ve!==window&&ve.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),ve.removeEventListener("keydown",t)}},[e])}var Qn="tooltips-closed";function es(){if(![...document.querySelectorAll("[role=tooltip]")].some(t=>getComputedStyle(t).visibility==="visible"))return!1;document.body.classList.add(Qn);for(let t of["pointermove","focusin"])addEventListener(t,()=>document.body.classList.remove(Qn),{once:!0});return!0}var ts=".table, [role=treegrid], [role=application]";function q(e){Zn(t=>{if(wc(t))return;let o=t.key==="Escape"&&es()?()=>{}:e[t.key];o&&(t.preventDefault(),o(t))})}function wc(e){let t=e.target;if(e.defaultPrevented||e.ctrlKey||e.metaKey||e.altKey||t.closest("input:not([role=switch]), select, dialog")||document.querySelector(":popover-open, dialog[open]"))return!0;if(e.key==="Enter")return t.closest("button, a, summary, [role=tab]")!==null;if(e.key!=="ArrowUp"&&e.key!=="ArrowDown")return!1;let o=t.closest(`[tabindex="0"]:not([role=tab]), ${ts}`);return o!==null&&!o.matches(ts)}function fe({name:e,csv:t,label:o="Export CSV",request:n,source:s}){let i=at(rt)||!!(n?.isLoading||n?.error),a=Le(),l=()=>{i||yc(xc(s??a.recording,e),t())};return q({x:l}),r(S,{label:o,disabled:i,icon:"download",shortcut:"x",onClick:l})}function xc({id:e,run:t,worker:o},n){return`${["modtime",...(`${t} ${o}`.trim()||e.replace(/(\.(pt|trace|modtime|json|gz))+$/,"")).match(/[\p{L}\p{N}_]+/gu)??[],n].join("-")}.csv`}function yc(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=e,o.click(),URL.revokeObjectURL(o.href)}function It(e){let t=Math.floor(Math.log10(e));return[1,2,5,10].map(o=>o*10**t).find(o=>o>=e)}function go(e){let t=2**Math.max(Math.ceil(Math.log2(e/5)),0);return Array.from({length:Math.max(Math.ceil(e/t),1)},(o,n)=>(n+1)*t)}var vc=5,kc=70,Tc=10;function os(e){let[t=0,...o]=e.map(u=>u.longest_us),n=Math.max(...o,0),s=n>0&&t>2*n,i=Math.max(s?0:t,n,1),a=e.map(u=>u.mean_us).sort((u,p)=>u-p),l=a[a.length-1>>1]??0,c=l>0&&i>Tc*l;return{levels:c?Sc(l/2,i):Cc(i),isLogarithmic:c,label:u=>is(Y(u))}}function rs(e){return{levels:[0,...go(e)],isLogarithmic:!1,label:t=>is(Ft(t))}}function ns({levels:e,isLogarithmic:t},o){let n=t?Math.log:a=>a,[s,i]=[n(e[0]),n(e.at(-1))];return Math.min(Math.max((n(o)-s)/(i-s),0),1)}function ss(e,t){let o=It(Math.max(e*kc/t,1));return Array.from({length:Math.ceil(e/o)},(n,s)=>s*o)}function Cc(e){let t=It(e/vc);return Array.from({length:Math.ceil(e/t)+1},(o,n)=>n*t)}function Sc(e,t){let[o,n]=[Math.floor(Math.log10(e)),Math.ceil(Math.log10(t))];return Array.from({length:n-o+1},(s,i)=>10**(o+i))}function is({number:e,unit:t}){return`${Number(e)} ${t}`.trim()}function bo(){let e=F(null),[t,o]=E(0);return me(()=>{let n=()=>o(e.current.clientWidth),s=new ResizeObserver(n);return n(),s.observe(e.current),()=>s.disconnect()},[]),[e,t]}function _o(e){return e.steps_are_updates?"step":"call"}function bt({first_step:e,steps:t},o){let[n,s]=[e,e+t-1].map(i=>i.toLocaleString("en"));return t>1?`${o}s ${n}\u2013${s}`:`${o} ${n}`}function vr(e){let t=[];for(let o of[...new Set(e)].sort((n,s)=>n-s)){let n=t.at(-1);n&&n.first_step+n.steps===o?n.steps++:t.push({first_step:o,steps:1})}return t}function as({first_step:e,steps:t},o){return e<=o&&o<e+t}function kr(e,t){let o=e.map(({first_step:n,steps:s})=>Math.max(n-t,t-(n+s-1),0));return o.indexOf(o.reduce((n,s)=>Math.min(n,s),1/0))}var Tr={left:56,right:16,top:20,bottom:22},ls=2;function wo(e){let{label:t,heightPx:o,stepCount:n,noun:s,axis:i,points:a,peakOf:l}=e,[c,u]=bo(),[p,d]=E(),{left:f,top:m}=Tr,[h,g]=[u-f-Tr.right,o-Tr.bottom],b=A=>f+A/n*h,v=A=>g-ns(i,A)*(g-m),w=kr(a,p??0),x=a[w],y=b(x.first_step+x.steps/2),[k,C]=[V(bt(x,s)),e.details(x)],L=({clientX:A})=>{let K=A-c.current.getBoundingClientRect().left-f,oe=ye=>kr(a,Math.floor(ye/h*n)),se=a.slice(oe(K-ls),oe(K+ls)+1),ie=a[oe(K)];d(se.reduce((ye,st)=>l(st)>l(ye)?st:ye,ie).first_step)},z=A=>{if(A.key==="Escape")return d(void 0);let K=Rc(A,a.length);K&&(A.preventDefault(),d(a[Math.min(Math.max(w+K,0),a.length-1)].first_step))};return r("div",{ref:c,class:"job-chart",style:{height:`${o}px`},role:"slider",tabIndex:0,"aria-label":t,"aria-valuemin":0,"aria-valuemax":n-1,"aria-valuenow":x.first_step,"aria-valuetext":[k,...C].join(". "),onFocus:()=>d(x.first_step),onBlur:()=>d(void 0),onPointerLeave:()=>d(void 0),onPointerMove:L,onKeyDown:z,children:[h>0&&r("svg",{"aria-hidden":"true",children:[i.levels.map(A=>r("g",{class:"level",children:[r("path",{d:`M${f} ${Math.round(v(A))+.5}h${h}`}),r("text",{x:f-8,y:v(A)+4,children:i.label(A)})]},A)),ss(n,h).map(A=>r("g",{class:"tick",children:[r("path",{d:`M${b(A+.5)} ${g}v4`}),r("text",{x:b(A+.5),y:g+17,children:A?A.toLocaleString("en"):`${s} 0`})]},A)),e.draw({xOf:b,yOf:v,top:m,floor:g}),p!==void 0&&r("path",{class:"cursor",d:`M${y} ${m}V${g}`})]}),p!==void 0&&r("div",{class:"hover",style:{top:`${m}px`,...Pc(y,u)},children:[r("b",{children:k}),C.map(A=>r("div",{children:A},A))]})]})}function Rc(e,t){if(e.altKey||e.ctrlKey||e.metaKey)return;let o=Math.ceil(t/10);return{...{ArrowLeft:-1,ArrowRight:1,PageUp:-o,PageDown:o},Home:-t,End:t}[e.key]}function Pc(e,t){return e<t/2?{left:`${e+12}px`}:{right:`${t-e+12}px`}}var Nc=170;function cs({ledger:e}){let t=_o(e),o=e.device_memory.map(({step:a,allocated_bytes:l})=>({first_step:a,steps:1,bytes:l})),[n,s]=[o[0],o.at(-1)],i=({xOf:a,yOf:l,floor:c})=>{let p=`M${o.map(({first_step:d,bytes:f})=>`${a(d+.5)} ${l(f)}`).join("L")}h0`;return r("g",{class:"allocated",children:[r("path",{class:"area",d:`${p}V${c}H${a(n.first_step+.5)}z`}),r("path",{class:"line",d:p})]})};return r("section",{children:[r("h2",{children:["Device memory ",r("span",{class:"hint",children:["in tensors, at the end of a ",t]})]}),r(wo,{label:"Device memory",heightPx:Nc,stepCount:Math.max(e.step_count,s.first_step+1),axis:rs(o.reduce((a,{bytes:l})=>Math.max(a,l),1)),peakOf:({bytes:a})=>a,details:({bytes:a})=>[re(a)],noun:t,points:o,draw:i})]})}function _t({text:e}){return r(T,{children:[_(e.before),e.command&&r("code",{class:"command",children:_(e.command)}),_(e.after)]})}function ps({findings:e}){return r("section",{class:"job-findings","aria-label":"Findings",children:[r("h2",{children:["Findings ",e.length>0&&r("span",{class:"hint",children:"with gains for the whole job"})]}),!e.length&&r("p",{class:"hint",children:"None of the known problems was found."}),r("ul",{children:e.map(t=>r("li",{class:"finding",children:[r("header",{children:[r("h3",{children:_(t.title)}),r("strong",{children:Ec(t)})]}),r("p",{children:_(t.evidence)}),r("p",{class:"hint",children:r(_t,{text:t.advice_pieces})})]},t.code))})]})}function Ec({gain_us:e,gain_bytes:t}){return e===null?`a fix frees up to ${re(t??0)}`:`a fix gains up to ${R(e)}`}function j({amount:e}){return r("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",r("span",{class:"unit",children:e.unit})]})}function te(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>_(t.short_name),isText:!0}}function Cr(e){return([t,o,n],s)=>({id:t,title:o,definition:n,value:s,show:i=>s(i)!==null&&e(s(i))})}var X=Cr(e=>r(j,{amount:Y(e)})),ke=Cr(e=>r("span",{class:"size",children:r(j,{amount:Ft(e)})})),We=Cr(De);function xo(e){return{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:e,show:t=>e(t)&&r("span",{class:`swatch ${e(t)}`,children:e(t)}),isText:!0}}function be([e,t,o],n,s){let i=l=>{let c=n(l);return c===null?null:s===0?0:100*c/s};return{id:e,title:t,definition:o,value:i,show:l=>i(l)!==null&&r("span",{class:"meter",style:{"--share":Math.min(i(l),100)/100},children:J(n(l),s)})}}function Xe(e){return We(["calls_per_step","Calls","Calls per step."],t=>t.calls/e)}function ae([e,t,o],n){return{id:e,title:t,definition:o,value:n,show:i=>r("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:_(n(i)??""),children:r("bdi",{children:_(n(i)??"")})}),isText:!0}}var wt={startup:{title:"Start-up",colour:"before_recording",definition:"Everything before the model is first called."},training:{title:"Training",colour:"forward",definition:"Steps that update parameters."},inference:{title:"Inference",colour:"communication",definition:"Calls without gradients, and the time between them: evaluation or rollouts."},data:{title:"Data",colour:"data",definition:"Waiting for a DataLoader, and for its workers to start."},saving:{title:"Saving",colour:"optimizer",definition:"Writing checkpoints."},profiler:{title:"Profiler's pauses",colour:"compute",definition:"The time that modtime itself took to measure and to write."},other:{title:"Other",colour:"other",definition:"The rest."}},Lc=["startup","profiler"];function yo({elapsed_us:e,job_us:t}){let o=n=>n.time_us;return[{id:"name",title:"Kind",definition:"Each instant of the process has one kind.",value:n=>n.name,show:n=>wt[n.name].title},X(["time_us","Time","In the whole job, on the host's clock."],o),be(["percent_of_all","Of all","Share of the elapsed time."],o,e),be(["percent_after_startup","After start-up","Share of the time without start-up and the profiler's pauses."],n=>Lc.includes(n.name)?null:n.time_us,t)]}function Ye({segments:e,wholeUs:t}){return r("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:n,us:s})=>r("span",{class:n,style:{width:`${100*s/t}%`}},o))})}function Me({segments:e}){return r("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:n})=>r("li",{class:`swatch ${o}`,children:[t," ",r(j,{amount:Y(n)})]},t))})}function us({ledger:e}){let t=yo(e),o=e.kinds.map(({name:n,time_us:s})=>({label:n,colour:wt[n].colour,us:s}));return r("section",{children:[r("h2",{children:["Where the time went"," ",e.state==="running"&&r("span",{class:"hint",children:["until ",pt(e.written_ms)]})]}),r(Ye,{segments:o,wholeUs:e.elapsed_us}),r("table",{class:"kinds-of-time","aria-label":"Kinds of time",children:[r("thead",{children:r("tr",{children:t.map(({id:n,title:s,definition:i})=>r("th",{title:i,children:s},n))})}),r("tbody",{children:e.kinds.map(n=>{let{title:s,colour:i,definition:a}=wt[n.name];return r("tr",{children:[r("th",{scope:"row",class:`swatch ${i}`,title:a,children:s}),t.slice(1).map(({id:l,show:c})=>r("td",{children:c(n)},l))]},n.name)})}),r("tfoot",{children:r("tr",{children:[r("th",{scope:"row",children:"Elapsed"}),r("td",{children:r(j,{amount:Y(e.elapsed_us)})}),r("td",{colSpan:2})]})})]})]})}var Mc=216,Ac=1,Oc=5,Fc=3,$c=3;function ds({ledger:e}){let{step_times:t,step_count:o,usual_step_us:n}=e,s=_o(e),i=`Time of each ${s}`,[a]=t;if(!a)return r("section",{children:[r("h2",{children:i}),r("p",{class:"hint",children:["No ",s," has ended."]})]});let l=os(t),c=a.longest_us>l.levels.at(-1),u=a.steps>1,p=vr(e.steps),d=g=>e.steps.filter(b=>as(g,b)),f=t.filter(g=>d(g).length),m=g=>{let b=vr(d(g));return g.steps===1?[R(g.mean_us),...b.length?["Recorded"]:[]]:[`Mean ${R(g.mean_us)}, longest ${R(g.longest_us)}`,...b.length?[`Recorded: ${ms(b,s)}`]:[]]},h=g=>r(T,{children:[p.map(b=>r(Ic,{stretch:b,plot:g},b.first_step)),u&&r("path",{class:"longest",d:Sr(t,"longest_us",g)}),r("path",{class:"mean",d:Sr(t,"mean_us",g)}),r("path",{class:"recorded",d:Sr(f,"mean_us",g)}),n!==null&&r("path",{class:"usual",d:`M${g.xOf(0)} ${g.yOf(n)}H${g.xOf(o)}`})]});return r("section",{children:[r("h2",{children:[i," ",r("span",{class:"hint",children:[ee(o,s),l.isLogarithmic&&", on a logarithmic axis"]})]}),r(wo,{label:i,heightPx:Mc,peakOf:g=>g.longest_us,stepCount:o,noun:s,axis:l,points:t,details:m,draw:h}),r("ul",{class:"legend",children:[u&&r("li",{class:"swatch mean",children:["mean of ",ee(a.steps,s)]}),u&&r("li",{class:"swatch longest",children:"longest of them"}),n!==null&&r("li",{class:"swatch usual",title:"The mean, without data, slow steps and the profiler.",children:["usual ",s,": ",R(n)]}),p.length>0&&r("li",{class:"swatch recorded",children:["recorded: ",ms(p,s)]}),c&&r("li",{children:[u?`One of ${bt(a,s)}`:V(bt(a,s))," ","is cut off: it took ",R(a.longest_us),"."]})]})]})}function Ic({stretch:e,plot:t}){let{xOf:o,top:n,floor:s}=t,[i,a]=[o(e.first_step),o(e.first_step+e.steps)],[l,c]=[(i+a)/2,Math.max(a-i,Fc)];return r("g",{class:"recorded",children:[r("rect",{x:l-c/2,y:n,width:c,height:s-n}),r("path",{d:`M${l} ${n-1}l-6 -10h12z`})]})}function Sr(e,t,o){let{xOf:n,yOf:s,floor:i}=o,a=l=>{let c=n(l.first_step),u=n(l.first_step+l.steps)-c,p=u<Oc?Math.max(u,Ac):u-1;return`M${c} ${i}V${Math.min(s(l[t]),i-1)}h${p}V${i}z`};return e.map(a).join("")}function ms(e,t){let o=e.slice(0,$c).map(n=>bt(n,t));return o.join(", ")+(e.length>o.length?" and others":"")}function vo({request:e,source:t}){let o=e.data?{...e,isLoading:!1,error:void 0}:e;return r(O,{request:o,children:n=>r("div",{class:"ledger",role:"region","aria-label":"Ledger",tabIndex:0,children:[r("header",{children:[r("p",{class:"verdict",children:r("span",{children:r(_t,{text:n.sentence_pieces})})}),r(fe,{name:"ledger",source:t,csv:()=>de(n.kinds,yo(n))})]}),r(I,{notes:n.notes}),e.error&&r("p",{class:"outdated",children:["These figures could not be updated. ",r(Ee,{request:e})]}),r("div",{class:"columns",children:[r(us,{ledger:n}),r(ds,{ledger:n}),r(ps,{findings:n.findings}),n.device_memory.length>0&&r(cs,{ledger:n})]})]})})}function ko(e){let t=qe(async o=>e&&{id:e.id,ledger:await Jn(e.id,o)},[e?.id,e?.version]);return{...t,data:t.data?.id===e?.id?t.data?.ledger:void 0}}function hs({listing:e,ledger:t,choices:o,update:n,listingError:s}){let i=ko(t),a=o.ledger===t.id;W(()=>{a||n({view:"ledger"})},[a]);let l=e.recordings.findLast(c=>c.ledger===t.id);return r("div",{class:"recording",children:[r("div",{class:"top-bar ledger-bar",children:[r("h1",{children:"Ledger"}),e.ledgers.length>1?r("select",{"aria-label":"Job",value:t.id,onChange:c=>n({ledger:c.currentTarget.value}),children:e.ledgers.map(c=>r("option",{value:c.id,children:fs(c)},c.id))}):r("span",{children:fs(t)}),!l&&r("span",{class:"hint",children:"No step of this job has been recorded."}),e.recordings.length>0&&r("button",{type:"button",class:"link",onClick:()=>n(ot(l?.id??o.recording)),children:l?"Show its recording":"Show the recordings"})]}),r("div",{class:"listing-error warning",role:"status",children:s&&_(s.message)}),r(vo,{request:i,source:t},t.id)]})}function fs({run:e,worker:t,began_ms:o}){return _([...e==="."?[]:[e],t,pt(o)].join(" \xB7 "))}function Rr({ledgers:e,recordings:t}){let o=new Set(t.map(({ledger:n})=>n));return e.filter(({id:n})=>!o.has(n)).sort((n,s)=>s.began_ms-n.began_ms)}function gs(e,t){let o=e.recordings.length?void 0:Rr(e)[0];return e.ledgers.find(({id:n})=>n===t)??o}function Vc(e){return`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler(${JSON.stringify(e)})):
    model(inputs).sum().backward()`}function bs({listing:{folders:e,folder_to_record_in:t}}){return r("div",{class:"notice",children:[r("h1",{children:"No traces yet"}),r("p",{children:["There are none in ",r("code",{children:_(e.join(", "))}),". These three lines record one:"]}),r("pre",{children:Vc(t)}),r("p",{children:["The trace will then appear here. To see an example first, run ",r("code",{children:"modtime demo"}),"."]})]})}function He(e,t){return e.some(o=>o.code===t)}function _s(e){let{recordingUs:t,notes:o,isAlwaysAsRecorded:n,isReport:s}=e;if(t===null)return"It was not measured for this recording, so it cannot be taken off.";if(n)return"This view always shows the recording itself.";if(He(o,"cost_of_one_side"))return"It is not known for every recording that is compared, so it is taken off none.";if(s&&He(o,"as_recorded"))return"This report was made with it left in."}var Uc="The profiler slows down the program that it records. Off: that cost is taken off, to estimate the times without the profiler. On: the times exactly as they were recorded.";function ws({isOn:e,reason:t,onChoose:o}){return t?r("span",{class:"as-recorded hint",title:`These times include the profiler's own cost. ${t}`,children:[r(G,{name:"info"}),"As recorded"]}):P?null:r("label",{class:"as-recorded",title:Uc,children:[r("input",{type:"checkbox",role:"switch",checked:e,onChange:n=>o(n.currentTarget.checked)}),"As recorded"]})}var Dc=["device","host","critical"];function xs(e,t,o){let n={};e.device_us===null&&(n.device="device time not recorded"),e.critical_us===null?n.critical="critical time unknown: an earlier release wrote this summary, and its trace is not here":t.lacksCriticalTime&&(n.critical="this view has no critical time");let s=Dc.filter(i=>!n[i]);return{current:s.find(i=>i===o)??s[0],offered:s,reasons:n}}function _e({label:e,options:t,isOn:o,isDisabled:n,onChoose:s}){return r("div",{class:"switch",role:"group","aria-label":e,children:t.map(([i,a,l])=>r("button",{type:"button",title:l,"aria-pressed":o(i),disabled:n?.(i),onClick:()=>s(i),children:a},a))})}function ys({clocks:{current:e,offered:t,reasons:o},onChoose:n}){return r(_e,{label:"Clock",options:[["device","Device",o.device??"Time of the GPU's kernels, copies and sets (d)"],["host","Host","Time that passes on the CPU, waits included (d)"],["critical","Critical",o.critical??"Time that holds the step up (d)"]],isOn:s=>s===e,isDisabled:s=>!t.includes(s),onChoose:n})}function H({target:e,children:t}){let{show:o}=Le(),n=e.view==="tree"?"Show in the tree":void 0;return r("button",{type:"button",class:"link",title:n,onClick:()=>o(e),children:t})}var Vt=[...B,"total","self","critical","calls","parameters","flops","rate","covered"],Ae=Object.fromEntries(Vt.map(e=>[e,null]));function Ut({phase:e}){return e?[e]:B}var U="outside:";function xt(e,t){return`${e}[${t}]`}function Oe(e){return e.kind==="range"||e.kind==="function"}function nt(e){return e.kind==="part"||e.kind==="gathered"||Oe(e)}function Dt({figures:e}){return!!(e.total||e.critical)}function we(e){return e.figures.total!==null}function vs(e,t,o){let n=new Set(o.map(i=>e.modules[i].path));for(let{path:i,parent:a}of e.modules)n.has(a)&&n.add(i);let s=[...e.modules.filter(({path:i})=>!n.has(i)).map(({path:i,parts:a})=>({key:i,owner:i,parts:a})),...e.outside.filter(i=>!i.is_merged).map(({name:i,parts:a})=>({key:U+i,owner:i,parts:a}))];return e.outside.some(i=>i.is_merged)&&s.push({key:U,owner:"Outside modules",parts:e.loose_parts}),s.flatMap(({key:i,owner:a,parts:l})=>l.flatMap((c,u)=>B.some(d=>c[d][`${t}_us`]||c[d].critical_us)&&c.modules.some(d=>n.has(d))?[{key:xt(i,u),label:c.label,owner:a}]:[]))}var Pr=6;function To({context:e,node:t}){let{tree:o,clock:n}=e,s=N(()=>vs(o,n,t.members),[o,n,t]);return r(T,{children:[!we(t)&&r("p",{class:"hint",children:[V(t.reasons.forward??"unknown"),": it has no times."]}),s.length>0&&r("div",{class:"fused",children:[r("p",{class:"hint",children:[we(t)?"Some of its work":"Its work"," was fused with other modules, and counts here:"]}),r("ul",{"aria-label":"Fused kernels",children:s.slice(0,Pr).map(({key:i,label:a,owner:l})=>r("li",{children:r(H,{target:{view:"tree",row:i},children:[_(a)," ",r("span",{class:"hint",children:["in ",_(l)]})]})},i))}),s.length>Pr&&r("p",{class:"hint",children:["And ",s.length-Pr," more."]})]})]})}var ks=.05,Bc=110;function Ts([e,t],o,n,s){let i=Math.max((t-e)*o,ks),a=e+(t-e-i)*n;return Co([a,a+i],s)}function Cs([e,t],o,n){let s=(t-e)*o;return Co([e+s,t+s],n)}function Fe([e,t],o){let n=Math.max((t-e)*o,(ks-t+e)/2);return[e-n,t+n]}function Co([e,t],[o,n]){let s=Math.min(t-e,n-o),i=Math.min(Math.max(e,o),n-s);return[i,i+s]}function So([e,t],o){let n=It((t-e)*Bc/o);if(!n||!Number.isFinite(n))return[];let s=Math.max(3-Math.floor(Math.log10(n)+1e-9),0),i=Math.max(Math.ceil(e/n),0);return Array.from({length:Math.max(Math.floor(t/n)-i+1,0)},(a,l)=>{let c=(i+l)*n;return{us:c,label:`${(c/1e3).toFixed(s)} ms`}})}function Ss(e,t,o){let n=Nr(t,o);if(!n)return e;let s=o.startsWith("-")?-1:1,i=(a,l)=>a===l?0:a===null?1:l===null?-1:typeof a=="number"?s*(Number(l)-a):s*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>i(n.value(a),n.value(l)))}function Nr(e,t){return e.find(o=>o.id===t.replace(/^-/,""))}function Rs(e,t,o){return e===t?`-${t}`:e===`-${t}`&&e!==o?"":t}function Er(e){return`"${e}"`}function Bt(e,t,o=t){return/^".*"$/s.test(e.trim())?e.trim()===Er(t):e.toLowerCase().split(/\s+/).filter(Boolean).every(s=>o.toLowerCase().includes(s))}function Ps(e,t,o){return o?e.filter(n=>Bt(o,n.name,t(n))):e}function Lr(e){let t=JSON.stringify(e),o=0;for(let n=0;n<t.length;n++)o=Math.imul(o,31)+t.charCodeAt(n)|0;return(o>>>0).toString(36)}function Ns(e,t){return{view:e.view,arrivals:t.arrivals+1,...Kc(e,t)}}function Kc(e,t){if(e.view==="ledger")return{};if("row"in e){let{row:n,clock:s=t.clock,recording:i}=e,a={search:"",focus:"",fold:!1,byClass:!1,flat:!1},{phase:l=n.startsWith(U)?null:void 0}=e;return{...a,...l!==void 0&&{phase:l},selected:n,clock:s,...i&&{recording:i}}}if("span"in e){let{span:n,call:s}=e;return{pick:s===void 0?{span:n}:{call:s},range:Fe(n,1),scrollPx:null}}if("phase"in e){let{phase:n}=e,s={groupBy:"name",kinds:[]};return n===t.phase?s:{...s,phase:n,isPhaseOfLink:!0}}let o=Er(e.name);return e.view==="calls"?{filter:o,callKinds:[e.kind]}:e.view==="ops"?{filter:o,groupBy:e.groupBy}:{filter:o,pick:"first match"}}function Es({ledger:e,firstStep:t}){let o=e?.caveats.find(({first_step:n})=>n===t);return o?r("p",{class:"not-the-job",children:[r(G,{name:"info"}),r("span",{children:[r(_t,{text:o.sentence_pieces})," ",r(H,{target:{view:"ledger"},children:"Show the ledger"})]})]}):null}function yt(e,t){return e.kind==="range"&&e.label!==t.rangeName&&!P}function vt(e){return{rangeName:e.label,selected:"",search:""}}function Wc(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}function Te(e){return e.includes(null)?null:Wc(e)??0}var Hc=0xcbf29ce484222325n,zc=0x100000001b3n;function Kt(e,t,o){if(!t.length)return[];let[n,s]=[Mr(e.key,t),new Set(o.minorParts.get(e.key))],i=[],a=[];for(let[l,c]of t.entries()){let u={...Gc(e,c,o),key:n[l],isMinor:s.has(l)},p=c.parents.length;a[p]=u,Dt(u)&&(a[p-1]?.children??i).push(u)}return i}function Mr(e,t){let o=[e];return t.map((n,s)=>{let i=n.parents.length,a=Ls(n)?qc(`${o[i]} ${n.kind} ${n.label}`):s;return o[i+1]=xt(e,a)})}function Ar(e,t){return Ro(e,`${t.clock}_us`,t)}function Gc(e,t,o){let n=Ls(t),s=`${o.clock}_total_us`,i={...Ae,total:Ro(t,s,o),self:n&&Ar(t,o),critical:Ro(t,"critical_total_us",o)};for(let u of Ut(o))i[u]=Ro(t,s,o,[u]);let a=n?[e.path,...t.parents,t.label]:void 0,l=t.modules.length?`fused: ${t.modules.join(", ")}`:t.label,c=e.key!==U&&e.key.startsWith(U);return{kind:n??"part",label:t.label,path:a?.join(" > ")??l,trail:a,outsideRow:c?e.path:void 0,className:null,members:[],figures:i,work:null,reasons:{},children:[]}}function Ro(e,t,o,n=Ut(o)){let s=a=>o.phase==="forward"&&e.only_forward||e[a],i=Te(n.map(a=>s(a)[t]));return i===null?null:i/o.steps}function Ls({kind:e}){return e==="range"||e==="function"?e:null}function qc(e){let t=Hc;for(let o of e)t=BigInt.asUintN(64,(t^BigInt(o.codePointAt(0)))*zc);return t.toString(36)}function Z(e,t){return e===null?null:e/t}var Xc={...Or(()=>0),counted_host_us:0};function Ms(e,t,o=B){return o.some(n=>e[n].flops===null)?null:Fs(n=>o.includes(n)?{...Or(s=>(e[n][s]??0)/t),counted_host_us:Z(e[n].counted_host_us,t)}:Xc)}function As(e){return!e.length||e.includes(null)?null:Fs(t=>Os(e.map(o=>o[t])))}function Po(e,t=B){return e&&Os(t.map(o=>e[o]))}function No(e){let t=e?.counted_device_us?"device":"host";if(!e?.flops)return null;let[o,n]=[e[`${t}_us`],e[`counted_${t}_us`]];if(!o||n===null)return null;let s=Math.min(n/o,1);return{clock:t,perSecond:1e6*e.flops/o,covered:s}}function Os(e){let t=n=>e.reduce((s,i)=>s+(i[n]??0),0),o=e.every(n=>n.counted_host_us!==null);return{...Or(t),counted_host_us:o?t("counted_host_us"):null}}function Or(e){return{flops:e("flops"),host_us:e("host_us"),device_us:e("device_us"),counted_device_us:e("counted_device_us")}}function Fs(e){return{forward:e("forward"),backward:e("backward"),recompute:e("recompute"),communication:e("communication")}}function $s(e,t){let o=e.outside.filter(u=>Dt(Wt(u,t))&&u.name!==ht),n=o.map(u=>Wt(u,t).figures),s=u=>Te(n.map(p=>p[u])),i={total:s("total"),critical:s("critical"),flops:s("flops")},a=Fr(U,"Outside modules",i,t),l=o.filter(u=>u.is_merged),c=[...o.filter(u=>!u.is_merged).map(u=>Yc(u,t)),...l.length?Kt(a,e.loose_parts,t):[],...l.map(u=>jc(u,t))];return{...a,children:c}}function Is(e,t){let o=e.outside.find(({name:s})=>s===ht),n=o&&Wt(o,t);return n&&Dt(n)?n:void 0}function Wt(e,t){let o=t.phase?e.phases[t.phase]:e,n=i=>o?Z(o[i],t.steps):0,s={total:n(`${t.clock}_us`),critical:n("critical_us"),flops:n("flops")};return Fr(U+e.name,e.name,s,t)}function Yc(e,t){let o=Wt(e,t);return{...o,parts:Kt(o,e.parts,t)}}function jc(e,t){let{key:o,label:n,figures:s}=Wt(e,t),i=(c,u)=>{let p=Te(e.parts.map(d=>Ar(d,{...t,clock:u})));return c===null||p===null?null:Math.max(Math.round(1e3*t.steps*(c-p)),0)/1e3/t.steps},a=i(s.total,t.clock),l={total:a,self:a,critical:i(s.critical,"critical")};return{...Fr(o,n,l,t),whole:s}}function Fr(e,t,o,{phase:n}){return{key:e,kind:"outside",label:t,path:t,className:null,members:[],figures:{...Ae,...o,...n&&{[n]:o.total}},work:null,reasons:{},children:[]}}function kt(e){let[t,o]=[Vs(e),{...Ae}];for(let n of Vt){let s=n==="parameters"?e:t;o[n]=Te(s.map(i=>i.figures[n]))}return{...o,...$r(Us(e))}}function $r(e){let t=Po(e),o=No(t);return{flops:t?.flops??null,rate:o?.perSecond??null,covered:o?100*o.covered:null}}function Ir(e,t){let o=t.map(d=>d.members[0]),n=new Set(o),s=new Map(e.members.map((d,f)=>[d,e.inside[f]??null])),i=d=>{let f=s.get(d)??null;return f!==null&&(n.has(f)||i(f))},a=t.filter(d=>!i(d.members[0])),[l,{self:c,calls:u}]=[kt(a),kt(t)],p=a.length===1||e.parameters_add_up&&a.every(d=>s.get(d.members[0])===null);return{key:Vr(e),kind:"class",label:e.name,path:e.name,className:null,count:t.length,isBlank:t.every(d=>d.isBlank),members:o,figures:{...l,self:c,calls:u,parameters:p?l.parameters:null},work:Us(a),reasons:Jc(a),children:t}}function Vr({name:e}){return`class:${e}`}function Vs(e){return e.some(we)?e.filter(we):e}function Us(e){return As(Vs(e).map(t=>t.work))}function Jc(e){let t=e.find(n=>!n.reasons.forward)??e[0],o=B.filter(n=>e.every(s=>s.reasons[n]));return Object.fromEntries(o.map(n=>[n,t.reasons[n]]))}function Bs({tree:e,marks:t},o,n){let s=t.clocks[o],i=new Map(Object.entries(s.minor_parts)),a={clock:o,phase:n,steps:e.steps.length,minorParts:i},l=[],c=new Map,u=e.modules.map((f,m)=>{let h=Ds(f,{key:f.path,path:f.path},[m],a);return c.set(f.path,h),(c.get(f.parent)?.children??l).push(h),h});for(let f of t.named_after_class)u[f].isNamedAfterClass=!0;let p=({name:f,members:m,stands_out:h,fold:g})=>{let b=u[m[0]];return{...g?{...Ds(t.sums[g.sum],g,m,a),kind:"fold",count:m.length,isNamedAfterClass:b.isNamedAfterClass}:b,label:f,standsOut:h,children:[]}},d;return{modules:l,byIndex:u,folded:()=>d??=Zc(s.folded,p),classes:t.classes,outside:$s(e,a),earlier:Is(e,a)}}function Zc(e,t){let[o,n]=[[],[]];for(let s of e){let i=n[s.indent]=t(s);(n[s.indent-1]?.children??o).push(i)}return o}function Ds(e,{key:t,path:o},n,s){let{clock:i,steps:a}=s,l=Ut(s),c=d=>Z(Te(l.map(f=>e[f][d])),a),u=Ms(e,a,l),p={...Ae,total:c(`${i}_us`),self:c(`${i}_self_us`),critical:c("critical_us"),calls:Z(e.calls,a),parameters:e.parameters,...$r(u)};for(let d of l)p[d]=Z(e[d][`${i}_us`],a);return{key:t,kind:"module",label:e.name,path:o,className:e.class,isShared:e.shared,isBlank:e.is_blank,members:n,figures:p,work:u,reasons:e.reasons,children:[],parts:Kt({key:t,path:o},e.parts,s)}}function Ur(e){return e.map(t=>({...t,children:[...t.parts??[],...Ur(t.children)]}))}function Eo(e){return{...e,label:e.path,isListed:!0,children:[]}}function $e(e,t){for(let o of e)t(o)!==!1&&$e(o.children,t)}function Ce(e,t){for(let o of e){if(o.key===t)return[o];let n=Ce(o.children,t);if(n.length)return[o,...n]}return[]}var Ks="",Ws={rows:new Map,subtrees:new Map};function Lo(e,t,o){let n=new Map(e.rows);for(let s of t)n.set(s.key,o);return{...e,rows:n}}function Hs(e,t,o){let[n,s]=[new Map(e.rows),new Map(e.subtrees)];return $e([t],i=>{n.delete(i.key),s.delete(i.key)}),{rows:n,subtrees:s.set(t.key,o)}}function zs(e){return{rows:new Map,subtrees:new Map([[Ks,e]])}}function Ht(e,t="total"){let o=s=>s.figures[t]??0;if(!e.length)return[];let n=e.reduce((s,i)=>o(i)>o(s)?i:s);return[n.key,...o(n)?Ht(n.children,t):[]]}function Gs(e,t,o){let n=[],s=(i,a,l)=>i.forEach((c,u)=>{let p=t.subtrees.get(c.key)??l,d=t.rows.get(c.key)??p??o.has(c.key),f={node:c,level:(a?.level??0)+1,position:u+1,siblings:i.length,isOpen:d&&c.children.length>0,parent:a};n.push(f),f.isOpen&&s(c.children,f,p)});return s(e,void 0,t.subtrees.get(Ks)),n}function Dr(e){return e.map(t=>{if(t.isMinor||!t.children.length)return t;let o=Dr(t.children),n=o.filter(a=>a.isMinor);if(n.length<2)return{...t,children:o};let s=o.filter(a=>!a.isMinor),i=s.map(nt).lastIndexOf(!0)+1;return s.splice(i,0,Qc(t,n)),{...t,children:s}})}function Qc(e,t){let o=`${t.length} small functions`,n=[...e.trail??[e.path],o];return{key:nt(e)?`${e.key.slice(0,-1)}small]`:xt(e.key,"small"),kind:"gathered",label:o,path:n.join(" > "),trail:n,className:null,members:[],figures:kt(t),work:null,reasons:{},children:t}}function qs(e,t){let o=t.toLowerCase(),n=new Set,s=0,i=(l,c)=>l.flatMap(u=>{let p=i(u.children,!1),d=ep(u,o);return d&&u.kind!=="class"&&(s+=1),p.length?(n.add(u.key),[d&&!c?u:{...u,children:p}]):d?[u]:[]});return{nodes:i(e,!0),ancestors:n,matches:s}}function ep(e,t){let o=e.path.toLowerCase(),n=o.lastIndexOf(t);return n>=0&&n+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function Br(e,t){if(!t)return e;let o=({figures:n})=>{let s=n[t.by];return s===null?Number.MAX_VALUE:t.ascending?s:-s};return e.map(n=>({...n,children:Br(n.children,t)})).sort((n,s)=>o(n)-o(s))}function Xs(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function Mo(e,t){let{outside:o}=e,n=t.search.trim(),s=tp(e,t),i=op(e,s.at(-1),Kr(t));t.flat?i=js(i).map(Eo):t.byClass&&(i=rp(e,i));let a=Tt(t)?Ht(i,"self").slice(0,1):Ht(i),l=!s.length&&!t.flat&&o.children.length>0;if(i=Ur(l?[...i,o]:i),n){let{nodes:u,ancestors:p,matches:d}=qs(i,n),f=t.byClass?np(e,u):u;return{roots:Ys(f,t),openByDefault:p,slowest:a,trail:s,matches:d}}let c=new Set([U,...o.children.filter(u=>!Oe(u)).map(u=>u.key),...Ht(o.children.filter(Oe)),...Tt(t)?[]:a]);return i=Ys(Dr(i),t),{roots:i,openByDefault:c,slowest:a,trail:s,matches:null}}function Tt({flat:e,byClass:t}){return e||t}function Kr(e){return e.fold&&!e.search.trim()&&!Tt(e)}function Ao(e){let{sort:t,phase:o}=e;if(!t)return Tt(e)?{by:"self",ascending:!1}:null;let n=["total",...B].includes(t.by);return o&&n?{...t,by:o}:t}function Ys(e,t){let o=Br(e,Ao(t)),n=s=>s.kind==="outside";return[...o.filter(s=>!n(s)),...o.filter(n)]}function tp(e,{focus:t,fold:o}){if(!t)return[];let n=Ce(e.modules,t);return n.length||!o?n:Ce(e.folded(),t)}function op(e,t,o){if(!t)return o?e.folded():e.modules;let n=t.members.map(a=>e.byIndex[a]);if(t.kind==="fold")return o?[t]:n.map(a=>({...Eo(a),children:a.children}));if(!o)return n;let[s,i]=[Js(n),[]];return $e(e.folded(),a=>a.members.every(l=>s.has(l))?(i.push(a),!1):!0),i.length?i:n}function rp(e,t){let o=Js(t);return e.classes.flatMap(n=>{let i=n.members.filter(a=>o.has(a)).map(a=>Eo(e.byIndex[a]));return i.length?[Ir(n,i)]:[]})}function np({classes:e},t){let o=new Map(e.map(n=>[Vr(n),n]));return t.map(n=>n.kind==="class"?Ir(o.get(n.key),n.children):n)}function js(e){let t=[];return $e(e,o=>{t.push(o)}),t}function Js(e){return new Set(js(e).flatMap(t=>t.members))}var Ct=U+ht;function zt(e,t){let o=e.outside.find(({name:n})=>n===ht);return((e.total[`${t}_us`]??0)-(o?.[`${t}_us`]??0))/e.steps.length}function Zs({tree:e,marks:t},{modules:o,outside:n},s,i){let a=zt(e,s),l=e.total.critical_us===null?null:zt(e,"critical"),c=Z(e.total.flops,e.steps.length),u={...Ae,total:a,critical:l,flops:c};if(i){let p=[...o.filter(d=>!d.isBlank),n];for(let d of["total","critical","flops"])u[d]!==null&&(u[d]=Te(p.map(f=>f.figures[d])));u[i]=u.total}return{figures:u,wholeUs:a,criticalUs:l,isStep:t.clocks[s].is_step}}function Qs(e,t,o,n){if(!n)return;let{modules:s,outside:i}=e,a=d=>Ce([...s,i],d).at(-1)??Ce(t,d).at(-1)??Ce(Mo(e,{...o,search:""}).roots,d).at(-1),l=a(n);if(l&&!nt(l))return l;let c=n.replace(/\[\w+\]$/,""),u=c===n?void 0:a(c);if(u||!c.startsWith(U))return u;let p=c.slice(U.length);return{...i,key:c,label:p,path:p,children:[]}}function ei(e,t,o,n){let{phase:s,fold:i,byClass:a,flat:l,search:c,sort:u}=o,p=N(()=>Bs(e,t,s),[e,t,s]),d=N(()=>Mo(p,o),[p,i,o.focus,a,l,c,u]),{roots:f,trail:m}=d,h=sp(o),g=o[h],b=N(()=>Gs(f,g,d.openByDefault),[d,g]),v=b.findIndex(C=>C.node.key===o.selected),w=b[v],x=(C,L)=>n({[h]:C,...L&&{selected:L.key}});W(()=>{let C=w?[]:Ce(f,o.selected).slice(0,-1);C.length&&x(Lo(g,C,!0))},[d,o.selected,o.arrivals]);let y=C=>C.key!==o.focus&&(C.kind==="module"||C.kind==="fold"),k=C=>n({focus:C?.key??"",search:"",expansion:C?Lo(o.expansion,[C],!0):o.expansion});return{...d,sort:Ao(o),rows:b,selected:w,selectedIndex:v,forest:p,footer:N(()=>Zs(e,p,t,s),[p]),subject:N(()=>Qs(p,f,o,o.selected),[d,o.selected]),select:C=>C&&n({selected:C.node.key}),setOpen:({node:C},L)=>x(Lo(g,[C],L),C),setSubtreeOpen:({node:C},L)=>x(Hs(g,C,L),C),setAllOpen:C=>x(zs(C),C?void 0:Ce(f,o.selected)[0]),sortBy:C=>n({sort:Xs(Ao(o),C)}),search:C=>n({search:C,searchExpansion:Ws}),toggleClasses:()=>n({byClass:!o.byClass,flat:!1}),toggleFlat:()=>n({flat:!o.flat,byClass:!1,sort:null}),canSelectRange:C=>yt(C,o),selectRange:C=>n(vt(C)),canFocus:y,focus:k,focusOnParent:()=>k(m.at(-2))}}function sp({search:e,byClass:t,flat:o}){return e.trim()?"searchExpansion":t||o?"classExpansion":"expansion"}var Ie=[[["\u2191","\u2193"],"Previous or next row"],[["Enter"],"Show the row's whole name and links"],[["x"],"Export CSV"]],xe=[[["/"],"Filter by name"]],Oo=[[["+","-"],"Zoom in or out"],[["\u2190","\u2192"],"Pan"],[["0"],"Fit the steps"]];function le(e){let{text:t,label:o="Filter by name",placeholder:n=o,onInput:s,onLeave:i,children:a}=e,l=F(null);return q({"/":()=>{l.current?.focus(),l.current?.select()}}),r("div",{class:"search",children:[r(G,{name:"search"}),r("input",{ref:l,type:"search","aria-label":o,placeholder:n,spellcheck:!1,value:t,onInput:u=>s(u.currentTarget.value),onKeyDown:u=>{u.isComposing||!["Escape","Enter","ArrowDown"].includes(u.key)||(u.preventDefault(),u.key==="Escape"&&s(""),l.current.blur(),i?.())}}),a,!t.trim()&&r("kbd",{"aria-hidden":"true",children:"/"})]})}function St(e,t,o){return t.includes(o)?t.filter(n=>n!==o):e.filter(n=>n===o||t.includes(n))}function Se(e){return e==="kernel"||e==="copy"}var ip={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function ap(e){return e==="runtime"||Se(e)}function Fo({chosen:e,hasDevice:t,onChoose:o}){let n=$t.filter(i=>t||!ap(i)||e.includes(i)),s=i=>{let a=St($t,e,i);a.length&&o(a)};return r(_e,{label:"What to list",options:n.map(i=>[i,ip[i]]),isOn:i=>e.includes(i),onChoose:s})}function $o({value:e,onCommit:t,...o}){let[n,s]=E();return r("input",{type:"number",...o,value:n??String(e??""),onInput:i=>s(i.currentTarget.value),onChange:i=>{s(void 0),t(i.currentTarget.valueAsNumber)},onBlur:()=>s(void 0)})}function he({name:e,clock:t}){let o=lp(Le().tree,e),n=o.startsWith(U)?o.slice(U.length):o;return r(H,{target:{view:"tree",row:o,clock:t},children:_(n)})}function lp(e,t){return e.outside.some(n=>n.name===t)&&e.modules.every(n=>n.path!==t)?U+t:t}var ti=200;function oi(e){let t=document.activeElement,n=[...(t.closest(".table")??document.querySelector(".table"))?.querySelectorAll("tbody th button")??[]];n[Math.max(n.indexOf(t)+e,0)]?.focus()}function ne(e){let{label:t,rows:o,columns:n,sort:s,onSort:i,depth:a,details:l}=e,{choices:c,update:u}=Le(),p=N(()=>c.openRow?o.findIndex(y=>Lr(y)===c.openRow):-1,[o,c.openRow]),d=o[p],f=y=>u({openRow:y===d?"":Lr(y)}),[m,h]=E(ti),g=Math.max(m,p+1),b=F(null);if(me(()=>{for(let y of[b.current,b.current?.previousElementSibling])y?.scrollIntoView({block:"nearest"})},[c.openRow,d===void 0]),q({ArrowDown:()=>oi(1),ArrowUp:()=>oi(-1)}),!o.length){let y=c.phase?`, among them the phase \u201C${c.phase}\u201D`:"";return r("p",{class:"empty",children:["No rows for this selection and these choices",y,"."]})}let[v,...w]=n,x=({id:y,title:k,definition:C,isText:L})=>{let z=s===`-${y}`,[A,K]=L?["ascending","descending"]:["descending","ascending"],oe=z?K:A,se=s===y||z;return r("th",{class:L?"text":"",title:C,"aria-sort":se?oe:void 0,children:i?r("button",{type:"button",onClick:()=>i(y),children:[k,se&&r(G,{name:"arrow"})]}):k},y)};return r("div",{class:"table",children:[r("table",{"aria-label":t,children:[r("thead",{children:r("tr",{children:n.map(x)})}),r("tbody",{children:o.slice(0,g).map((y,k)=>r(T,{children:[r("tr",{class:"entry",onClick:()=>f(y),children:[r("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(y)??0,20)},children:r("button",{type:"button","aria-expanded":y===d,title:_(y.name),children:[!a&&r(G,{name:"chevron"}),r("span",{children:v.show(y)})]})}),w.map(({id:C,show:L,isText:z})=>r("td",{class:z?"text":"",children:L(y)},C))]}),y===d&&r("tr",{ref:b,class:"opened",children:r("td",{colSpan:n.length,children:r("div",{children:[r("code",{children:_(y.name)}),l(y)]})})})]},k))})]}),o.length>g&&r("button",{type:"button",class:"link more",onClick:()=>h(g+ti),children:["Show more (",ee(o.length-g,"row")," left)"]})]})}function ri({calls:e},t){let o=a=>l=>Se(l.kind)?null:l[a],n=(a,l,c)=>({id:a,title:l,definition:c,value:u=>u[a],show:u=>_(String(u[a]))}),s=[X(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),X(["device_self_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],i=ae(["shapes","Input shapes","Of the inputs that are tensors."],a=>Ne(a.shapes));return[te("Name"),ae(["module","Module","The module or outside row that owns it."],a=>a.module),xo(a=>a.phase),n("step","Step","The profiler's step."),n("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},X(["host_us","Host","Host time with the calls inside it."],o("host_us")),X(["host_self_us","Self host","Host time without them."],o("host_self_us")),...t?s:[],...e.some(a=>a.shapes)?[i]:[]]}var Io=200,cp=["operator","range","optimizer","dataloader"];function ni({context:e}){let{choices:t,update:o,tree:n}=e,s=t.callKinds.length?t.callKinds:cp,i=n.total.device_us!==null,a={kinds:s.join(),search:t.filter,offset:t.offset,limit:Io},l=M(e,"calls",a),{data:c}=l,u=c?ri(c,i):[],p=Math.max(Math.ceil((c?.count??0)/Io),1),d=Math.floor(t.offset/Io)+1,f=m=>o({offset:(Math.min(Math.max(Math.round(m)||1,1),p)-1)*Io});return q({",":()=>f(d-1),".":()=>f(d+1)}),r(T,{children:[r("div",{class:"toolbar spaced",children:[r(le,{placeholder:"Name or module",text:t.filter,onInput:m=>o({filter:m})}),r(Fo,{chosen:s,hasDevice:i,onChoose:m=>o({callKinds:m,offset:0})}),r("span",{class:"spacer"}),r(S,{label:"Previous",shortcut:",",disabled:d<=1,onClick:()=>f(d-1)}),r("label",{class:"pager",children:["Page",r($o,{min:1,max:p,value:d,onCommit:f}),"of ",p.toLocaleString("en")]}),r(S,{label:"Next",shortcut:".",disabled:d>=p,onClick:()=>f(d+1)}),r(fe,{label:"Export this page",name:`calls-${d}`,request:l,csv:()=>de(c?.calls??[],u)})]}),r(O,{request:l,children:({calls:m,count:h,offset:g,notes:b})=>r(T,{children:[r(I,{notes:b,isAboutDevice:s.some(Se)}),r(ne,{label:"Calls",rows:m,columns:u,depth:v=>v.depth,details:v=>r(T,{children:[v.shapes&&r("code",{children:Ne(v.shapes)}),r(he,{name:v.module}),r(H,{target:{view:"timeline",span:[v.start_us,v.end_us],call:v.call},children:"Show in the timeline"})]})},g),h>0&&r("footer",{class:"totals",children:r("span",{children:["Calls ",Math.min(g+1,h).toLocaleString("en")," to"," ",(g+m.length).toLocaleString("en")," of ",h.toLocaleString("en"),", in the order they began",s.some(Se)&&", or were launched"]})})]})})]})}var si={title:"Calls",Component:ni,needsTimes:!0,isAlwaysAsRecorded:!0,keys:[...Ie,...xe,[[",","."],"Previous or next page"]]};function ii({others:e,base:t,onChoose:o}){return r("div",{class:"toolbar spaced picker",children:[r("label",{for:"base",children:"Compare with"}),r("select",{id:"base",class:"wide",value:t?.id??"",onChange:n=>o(n.currentTarget.value),children:[!t&&r("option",{value:"",disabled:!0,children:"Choose a base\u2026"}),e.map(n=>r("option",{value:n.id,children:ut(_(`${n.run} \xB7 ${n.worker} \xB7 cycle ${n.cycle}`),n.is_unreadable)},n.id))]})]})}function ai(e,t){let o=[i=>!i.is_unreadable,i=>i.run!==t.run,i=>i.rank===t.rank,i=>i.written_ms<t.written_ms],n=e;for(let i of o)n.some(i)&&(n=n.filter(i));let s=i=>Math.abs(i.written_ms-t.written_ms);return n.toSorted((i,a)=>s(i)-s(a))[0]}function li(e,t){let o=new Map;return e.map(n=>{let s=t?(o.get(n.parent)??-1)+1:0;return o.set(n.path,s),{...n,depth:s,name:n.path,short_name:s?n.name:n.path}})}function ge({choices:e,update:t},o,n,s,i){let a=Nr(n,e.tableSort)?e.tableSort:s;return{rows:N(()=>Ss(Ps(o??[],i,e.filter),n,a),[o,e.filter,a]),columns:n,sort:a,onSort:u=>t({tableSort:Rs(a,u,s)})}}function ci(e){let t=new Set;for(let o of e.toReversed())(o.has_changed||t.has(o.path))&&t.add(o.path).add(o.parent);return e.filter(o=>t.has(o.path))}function Vo({count:e}){return e===1?null:r("span",{class:"hint",children:` \xD7${e.toLocaleString("en")}`})}function Gt({change:e,withPercent:t}){let{change_us:o,base_us:n,new_us:s,status:i}=e,a=i==="same",l=o>0?"slower":"faster",c=t&&n&&s!==null?100*o/n:null;return r("span",{class:a?"hint":l,title:a?"Very small, or may be noise":i,children:[a&&o!==0&&"~ ",Ue(o),c!==null&&` (${Wr(c)})`]})}function Uo(e){return!e||e.low_us==null||e.high_us==null?"":`${Ue(e.low_us)} to ${Ue(e.high_us)}`}function Wr(e){return`${e.toLocaleString("en",{maximumFractionDigits:0,signDisplay:"exceptZero"}).replace("-","\u2212")}%`}function Do(e,t,o,n,s=!1){return{id:e,title:t,definition:o,value:i=>n(i)?.change_us??null,show:i=>n(i)?r(Gt,{change:n(i),withPercent:s}):r("span",{class:"hint",children:"not seen"})}}function pi(e,t){let o=`${V(e)} time`;return[{id:"status",title:e==="self"?"Status":"Self status",definition:"Of its self time, so a parent is not blamed for a child.",value:n=>n.status,show:n=>n.status!=="same"&&n.status,isText:!0},X([`${e}_base_us`,"Base",`${o} before.`],n=>t(n)?.base_us??null),X([`${e}_new_us`,"New",`${o} after.`],n=>t(n)?.new_us??null),Do(`${e}_change_us`,"Change","New less base.",t,!0),{id:`${e}_low_us`,title:"Interval",definition:"The 95% confidence interval of the change. It sorts by its lower end.",value:n=>t(n)?.low_us??null,show:n=>r("span",{class:"hint",children:Uo(t(n))})}]}function ui({status:e,base_us:t,new_us:o,change_us:n,low_us:s}){return{status:e,total_base_us:t,total_new_us:o,total_change_us:n,total_low_us:s}}function pp(e){let t=e.remark==="replaced"?`replaced ${e.base_class}`:e.remark,o=e.base_path&&`was ${e.base_path}`,n=!e.is_in_total&&"not in the total";return[e.class,t,o,n].filter(Boolean).join(", ")}var mi=[{...te("Module"),show:e=>r(T,{children:[_(e.short_name),r(Vo,{count:e.count})]})},...pi("total",e=>e.total),Do("forward_change_us","Forward","The change in forward.",e=>e.forward),Do("backward_change_us","Backward","In backward and recomputation.",e=>e.backward),Do("self_change_us","Self","The change that is in none of its children.",e=>e.self),ae(["about","Class","Also whether it was replaced, is no longer called, or had another path."],pp)],di=[te("Name"),...pi("self",e=>e.self),We(["base_calls","Base calls","Per step."],e=>e.base_calls),We(["new_calls","New calls","Per step."],e=>e.new_calls)];function fi({diff:e,context:t,isFolded:o,onFold:n}){let{choices:s,update:i}=t,a=["modules","operators","kernels"].filter(w=>e[w].length&&(w!=="modules"||e.has_modules)),[l,c]=E(),u=a.find(w=>w===l)??a[0]??"modules",[p,d]=E(!1),f=u==="modules"&&!s.filter&&!s.tableSort,{modules:m}=o&&!s.filter&&e.folded||e,h=N(()=>{if(u!=="modules")return e[u].filter(x=>!p||x.status!=="same");let w=[...m,...e.outside];return li(p?ci(w):w,f)},[e,m,u,p,f]),g=u==="modules"?mi:di,b=ge(t,h,g,"",w=>w.name),v=u==="modules"?ui(e.total):void 0;return r(T,{children:[r("div",{class:"toolbar spaced",children:[r(le,{text:s.filter,onInput:w=>i({filter:w})}),r(_e,{label:"Table",options:a.map(w=>[w,V(w)]),isOn:w=>w===u,onChoose:w=>{c(w),i({tableSort:""})}}),r(S,{label:"Only changes",isPressed:p,onClick:()=>d(!p)}),e.folded&&r(S,{label:"Fold repeats",icon:"fold",isPressed:o,onClick:()=>n(!o)}),r("span",{class:"hint spacer",children:[V(e.clock)," time per step. ~ may be noise."]}),r(fe,{name:"diff",csv:()=>de(b.rows,g,v)})]}),r(ne,{label:"Changes",...b,depth:w=>"depth"in w?w.depth:0,details:w=>"path"in w&&w.key!==null&&r(H,{target:{view:"tree",row:w.key,phase:null,clock:e.clock},children:_(w.count>1?w.key:w.path)})})]})}function Rt(e,{row:t,part:o,phase:n,clock:s}){let i=o.length?up(e,t):[],a=i.findIndex(({parents:l,label:c})=>l.length===o.length-1&&[...l,c].every((u,p)=>u===o[p]));return{view:"tree",row:Mr(t,i)[a]??t,phase:n,clock:s}}function hi({row:e,part:t}){return t.at(-1)??(e.startsWith(U)?e.slice(U.length):e)}function up(e,t){return t===U?e.loose_parts:(e.modules.find(({path:n})=>n===t)??e.outside.find(({name:n})=>U+n===t))?.parts??[]}var gi=5;function bi({diff:e,breakdown:t,context:o}){let{causes:n}=t,s=n.slice(gi),i=s.reduce((a,l)=>a+l.self.change_us,t.rest_us);return r("section",{class:"headline","aria-label":"What changed",children:[P&&r("p",{class:"hint",children:["Compared with ",_(e.base.path)]}),r("div",{class:"measures",children:[e.headline.map(({title:a,change:l,verdict:c})=>r("p",{children:[r("span",{class:"hint",children:a})," ",R(l.base_us)," \u2192"," ",r("b",{children:R(l.new_us)})," ",r(Gt,{change:l,withPercent:!0})," ",r("span",{class:"hint",children:[c,e.has_enough_steps&&` (interval ${Uo(l)})`]})]},a)),e.memory&&r(mp,{peak:e.memory})]}),e.on_recomputation.map(a=>r("p",{children:_(a)},a)),o.clock==="critical"&&e.clock!=="critical"&&r("p",{class:"hint",children:["The base has no critical time, so ",e.clock," time is compared."]}),e.has_enough_steps&&e.has_modules&&!n.length&&r("p",{children:["No module's own ",e.clock," time changed by more than the noise."]}),r("ol",{children:n.slice(0,gi).map((a,l)=>r(dp,{cause:a,tree:o.tree},l))}),n.length>0&&r("p",{class:"hint",children:["Everything else: ",Ue(i)]}),s.length>0&&r("p",{class:"hint",children:["And ",s.length," more: sort the table by Self."]})]})}function mp({peak:e}){let t=e.new_bytes-e.base_bytes;return r("p",{children:[r("span",{class:"hint",children:["Peak memory on ",_(e.device)]})," ",re(e.base_bytes)," ","\u2192 ",r("b",{children:re(e.new_bytes)})," ",t!==0&&r("span",{class:t>0?"slower":"faster",children:[t>0?"+":"\u2212",re(Math.abs(t)),e.base_bytes>0&&` (${Wr(100*t/e.base_bytes)})`]})]})}function dp({cause:e,tree:t}){let{module:o,status:n,phase:s,operators:i,place:a,count:l}=e,c=p=>a&&r(H,{target:Rt(t,a),children:p}),u=i.map(p=>`${p.short_name} ${Ue(p.change_us)}`);return r("li",{children:[r(Gt,{change:e.self,withPercent:!0}),r("span",{children:[l===1&&c(_(o))||_(o),r(Vo,{count:l})," ",l>1&&c("Show the first")," ",r("span",{class:"hint",title:_(i.map(p=>p.name).join(", ")),children:["\xB7 ",e.is_sure?V(n):"May be noise",s&&`, mostly in ${s}`,u.length>0&&`. Over all phases: ${_(u.join(", "))}`]})]})]})}var _i="Record another run below the same log directory, and it can be chosen here.";function wi({context:e}){let{choices:t,update:o,recording:n,listing:s,onDiffNotes:i}=e,[a,l]=E(!0),c=s.recordings.filter(g=>g!==n),u=!P&&t.base!==""&&t.base!==n.id,p=u?c.find(g=>g.id===t.base):ai(c,n),d={base:p?.id,clock:e.clock},f={...e,selected:void 0},m=M(f,"diff",p||P?d:null,p&&[p]),h=m.error?void 0:m.data?.notes;return me(()=>(i(h),()=>i(void 0)),[h]),!p&&!u&&!P?r("div",{class:"notice",children:[r("h2",{children:"Nothing to compare with"}),r("p",{children:_i})]}):r(T,{children:[c.length>0&&r(ii,{others:c,base:p,onChoose:g=>o({base:g})}),u&&!p?r(Be,{isNested:!0,title:"The base is not in the log directory",message:t.base,children:c.length>0?"Choose another one above.":_i}):r(O,{request:m,children:g=>r(T,{children:[r(bi,{diff:g,context:e,breakdown:a&&g.folded||g}),r(I,{notes:g.notes}),r(fi,{diff:g,context:e,isFolded:a,onFold:l})]})})]})}var xi={title:"Diff",Component:wi,ignoresSelection:!0,ignoresPhase:!0,keys:[...Ie,...xe]};var yi=3,fp=22,hp=6,Hr=40,gp=4;function je(e){let{boxes:t,boxHeight:o,fullHeight:n,revealTop:s}=e,i=F(null),a=F(null),l=F({x:0,y:0,distance:0}),[c,u]=E({width:0,height:0,scrollTop:0}),[p,d]=E(),f=()=>{let{clientWidth:x,clientHeight:y,scrollTop:k}=i.current;u({width:x,height:y,scrollTop:k}),e.onWidth(x)};me(()=>{let[x,y]=[new ResizeObserver(f),new MutationObserver(f)];return f(),x.observe(i.current),y.observe(document.documentElement,{attributeFilter:["class"]}),()=>{x.disconnect(),y.disconnect()}},[]),me(()=>_p(a.current,c,t,o,e.decorate),[c,t,e.decorate]);let m=F(void 0),h=()=>{m.current=i.current.scrollTop,e.onScroll?.(m.current)};me(()=>{e.scrollTop!==void 0&&e.scrollTop!==m.current&&(i.current.scrollTop=e.scrollTop)},[e.scrollTop]),W(()=>{let{scrollTop:x,clientHeight:y}=i.current;if(s===void 0)return;let k=gp*o;(s<x+k||s>x+y-k)&&(i.current.scrollTop=s-y/2),h()},[s]);let g=(x,y)=>{let k=t.filter(({top:L})=>L<=y+c.scrollTop&&y+c.scrollTop<L+o),C=L=>k.find(z=>z.left-L<=x&&x<z.right+L);return C(0)??C(yi)},b=x=>{let y=x.buttons===1&&e.onDrag;if(d(y?void 0:{x:x.offsetX,y:x.offsetY}),!y)return;let[k,C]=[x.clientX-l.current.x,x.clientY-l.current.y],L=l.current.distance+Math.hypot(k,C);l.current={x:x.clientX,y:x.clientY,distance:L},i.current.scrollTop-=C,e.onDrag(k/c.width)},v=x=>{let y=x.ctrlKey||x.metaKey,k=Math.abs(x.deltaX)>Math.abs(x.deltaY);if(!e.onZoom||!e.onDrag||!(y||k))return;x.preventDefault();let C=Math.min(Math.max(x.deltaY,-Hr),Hr);y?e.onZoom(1.5**(C/Hr),x.offsetX/c.width):e.onDrag(-x.deltaX/c.width)},w=p&&g(p.x,p.y);return r("div",{class:"canvas","aria-busy":e.isBusy,children:[r("div",{ref:i,role:"application","aria-label":e.label,tabIndex:0,onScroll:()=>{f(),h()},children:r("div",{style:{height:`${n}px`,minHeight:"100%",overflow:"clip"},children:r("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:x=>{l.current={x:x.clientX,y:x.clientY,distance:0},d(void 0),x.currentTarget.setPointerCapture(x.pointerId)},onPointerLeave:()=>d(void 0),onClick:({offsetX:x,offsetY:y})=>l.current.distance<yi&&e.onPick(g(x,y)?.item,{left:x,top:y+c.scrollTop,scrollTop:c.scrollTop}),onDblClick:({offsetX:x,offsetY:y})=>{let k=g(x,y);k&&e.onOpen?.(k.item)},onPointerMove:b,onWheel:v})})}),w&&r("div",{role:"tooltip",class:"hover",style:bp(p,c),children:e.tooltip(w.item)})]})}function bp({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function _p(e,t,o,n,s){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let i=e.getContext("2d"),a=getComputedStyle(e),l={},c=u=>l[u]??=a.getPropertyValue(`--${u}`);i.scale(devicePixelRatio,devicePixelRatio),i.font=`11px ${a.fontFamily}`,i.textBaseline="middle";for(let u of o){let p=u.top-t.scrollTop,[d,f]=[Math.max(u.left,-2),Math.min(u.right,t.width+2)];if(p<-n||p>t.height||f<d)continue;let m=Math.max(f-d-(f-d>3?1:0),.8);i.globalAlpha=u.strength*(u.isFaded?.25:1),i.fillStyle=c(u.colour),i.fillRect(d,p,m,n-1),i.globalAlpha=1,m>fp&&u.label&&(i.fillStyle=c(u.isFaded?"muted":"text"),i.fillText(wp(i,u.label,m-8),Math.max(d,0)+4,p+n/2)),u.isPicked&&(i.strokeStyle=c("text"),i.lineWidth=1.5,i.strokeRect(d,p,m,n-1))}s?.({pen:i,colour:c,...t})}function wp(e,t,o){let n=_(t);if(e.measureText(n).width<=o||(n=n.replace(/^aten::/,""),e.measureText(n).width<=o))return n;for(n=n.slice(0,Math.ceil(o/hp));n&&e.measureText(`${n}\u2026`).width>o;)n=n.slice(0,-1);return n.length>1?`${n}\u2026`:""}function vi(e){let t=[];return e.map(o=>{t.length=o.depth;let n=t.at(-1),s=n?.filledTo??0,i=Math.min(s+o.time_us,n?.placed.right??1/0),a={frame:o,left:s,right:i,parent:n?.placed};return n&&(n.filledTo=i),t.push({placed:a,filledTo:s}),a})}function ki(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(i=>i.parent===t).toSorted((i,a)=>a.frame.time_us-i.frame.time_us)[0];let n=e.filter(s=>s.frame.depth===t.frame.depth);return n[n.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var Bo=22,xp=.3,yp=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],vp={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},kp=.26;function Ti({context:e}){let t=M(e,"flame",{clock:e.clock});return r(O,{request:t,children:o=>r(Tp,{flame:o,context:e})})}function Tp({flame:e,context:t}){let{choices:o,update:n,clock:s}=t,i=N(()=>vi(e.frames),[e]),[a,l]=E(0),c=i[o.zoomedFrame]??i[0],u=i[o.pickedFrame??-1],p=g=>n({pickedFrame:g?i.indexOf(g):null}),d=g=>{n({zoomedFrame:g?i.indexOf(g):0}),g&&p(g)},f=N(()=>{let g=c?a/(c.right-c.left||1):0;return i.map(b=>({item:b,left:(b.left-c.left)*g,right:(b.right-c.left)*g,top:b.frame.depth*Bo,label:b.frame.label,colour:b.frame.phase??"outside",strength:vp[b.frame.kind]??kp,isFaded:!Bt(o.filter,b.frame.name),isPicked:b===u})).filter(b=>Math.min(b.right,a)-Math.max(b.left,0)>xp)},[i,c,u,a,o.filter]),m=({frame:g})=>[`${R(g.time_us/e.steps.length)} per step`,J(g.time_us,i[0].frame.time_us),g.kind!=="phase"&&g.phase].filter(Boolean).join(" \xB7 "),h=g=>p(u?ki(i,u,g)??u:c);return q({...Object.fromEntries(yp.map(g=>[g,()=>h(g)])),Enter:()=>d(u),Backspace:()=>d(c?.parent),Escape:()=>d(void 0)}),c?r(T,{children:[r("div",{class:"toolbar spaced",children:[r(le,{text:o.filter,onInput:g=>n({filter:g})}),r(S,{label:"Zoom out",disabled:c===i[0],onClick:()=>d(void 0)}),r("span",{class:"hint",children:["Width is ",s," time. Modules are in full colour, operators pale",s!=="host"&&t.tree.total.device_us!==null&&", and kernels at the tips","."]})]}),r(I,{notes:e.notes}),r(je,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:f,boxHeight:Bo,fullHeight:f.reduce((g,b)=>Math.max(g,b.top+Bo),0),revealTop:u&&u.frame.depth*Bo,onWidth:l,tooltip:g=>r(T,{children:[r("b",{children:_(g.frame.kind==="module"?g.frame.name:g.frame.label)}),m(g)]}),onPick:p,onOpen:d}),r("div",{class:"picked",role:"status",children:u?r(T,{children:[["module","outside"].includes(u.frame.kind)?r(he,{name:u.frame.name}):r("code",{tabIndex:0,children:_(u.frame.name)}),r("span",{children:m(u)}),r(S,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>d(u)})]}):r("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):r("p",{class:"empty",children:["No ",s," time for this selection."]})}var Ci={title:"Flame graph",Component:Ti,needsTimes:!0,keys:[[["\u2191","\u2193"],"The parent, or the widest child"],[["\u2190","\u2192"],"The frame beside it"],[["Enter"],"Zoom in on the frame"],[["Backspace"],"Zoom out one level"],[["Esc"],"Zoom out altogether"],...xe]};function Ko({name:e,kind:t,example:o}){let n=o?{view:"timeline",span:[o.start_us,o.end_us],call:o.call}:{view:"timeline",name:e};return r(T,{children:[r(H,{target:{view:"calls",name:e,kind:t},children:o?"List all calls of this name":"List its calls"}),r(H,{target:n,children:"Show in the timeline"})]})}var qt={grid:e=>e.geometries.map(t=>Xt(t.grid)),block:e=>e.geometries.map(t=>Xt(t.block)),operators:e=>e.operators.map(t=>t.name),modules:e=>e.modules.map(t=>t.name)};function Xt(e){return e?.join("\xD7")??"unknown"}function Si({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",n=r("span",{class:"hint",children:"unknown"});return[te("Kernel"),Xe(e.length),X(["device_us_per_step","Total","Time per step."],s=>s.device_us/e.length),be(["device_percent","Share","Of all kernels' time."],s=>s.device_us,t.device_us),X(["mean_us","Mean","An average call."],s=>s.mean_us),X(["min_us","Min","The shortest call."],s=>s.min_us),X(["max_us","Max","The longest call."],s=>s.max_us),ae(["grid","Grid",o],s=>Wo(qt.grid(s))),ae(["block","Block",o],s=>Wo(qt.block(s))),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:s=>s.occupancy_percent,show:({occupancy_percent:s})=>s===null?n:`${s.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:s=>s.tensor_cores===null?null:s.tensor_cores?1:0,show:s=>s.tensor_cores===null?n:s.tensor_cores?"yes":"no"},ae(["operators","Operator",o],s=>Wo(qt.operators(s))),ae(["modules","Module",o],s=>Wo(qt.modules(s)))]}function Ri({steps:e,total:t}){return{calls_per_step:Z(t.calls,e.length),device_us_per_step:Z(t.device_us,e.length)}}function Wo(e){let t=new Set(e).size-1;return t?`${e[0]} +${t}`:e[0]}function Pi(e){let t=qt[e.id];return t?{...e,value:o=>t(o).join("; ")}:e}var Cp=12,Sp={code:"of_all_launchers",message:"A kernel's figures and links include the other modules and operators that launch it. For one module's part, select that module in the tree."};function Ni({context:e}){let{choices:t,update:o,tree:n}=e,s=n.total.device_us!==null,i=M(e,"kernels",s?{}:null),{data:a}=i,l=N(()=>a?Si(a):[],[a]),c=ge(e,a?.kernels,l,"device_us_per_step",p=>[p,...p.operators,...p.modules].map(d=>d.name).join(" ")),u=c.rows.some(p=>!Bt(t.filter,p.name));return s?r(T,{children:[r("div",{class:"toolbar spaced",children:[r(le,{placeholder:"Name or module",text:t.filter,onInput:p=>o({filter:p})}),r("span",{class:"spacer"}),r(fe,{name:"kernels",request:i,csv:()=>de(c.rows,l.map(Pi),a&&Ri(a))})]}),r(O,{request:i,children:({total:p,steps:d,notes:f})=>r(T,{children:[r(I,{notes:u?[...f,Sp]:f}),r(ne,{label:"Kernels",...c,details:m=>r(T,{children:[r("div",{class:"links",children:r(Ko,{name:m.name,kind:"kernel"})}),r(Rp,{row:m,steps:d.length})]})}),r("footer",{class:"totals",children:[r("span",{children:["Kernels ",r("b",{children:ct(p.device_us,d.length)}),p.calls!==null&&` in ${De(p.calls/d.length)} calls`]}),r("span",{children:["Copies and sets ",r("b",{children:ct(p.transfers_us,d.length)})]}),r("span",{children:Pe(d.length)})]})]})})]}):r("div",{class:"notice",children:[r("h2",{children:"No kernels in this recording"}),r(I,{notes:n.notes.filter(p=>p.code==="no_device_time"),isAboutDevice:!0})]})}function Rp({row:e,steps:t}){let o=(n,s,i)=>r("div",{role:"group","aria-label":n,tabIndex:s.length>Cp?0:void 0,children:[r("b",{children:n}),s.map((a,l)=>r("p",{children:[i(a)," ",r("span",{class:"hint",children:[R(a.device_us/t)," (\xD7",De(a.calls/t),")"]})]},l))]});return r("div",{class:"launches",children:[o("Operators",e.operators,n=>_(n.name)),o("Modules",e.modules,n=>r(he,{name:n.name})),o("Grid and block",e.geometries,n=>`${Xt(n.grid)}, ${Xt(n.block)}`)]})}var Ei={title:"Kernels",Component:Ni,needsTimes:!0,isAlwaysAsRecorded:!0,keys:[...Ie,...xe]};function Li({context:{recording:e,ledger:t}}){return e.ledger?r(vo,{request:t,source:e}):r("div",{class:"notice",children:[r("h2",{children:"This recording has no ledger"}),r("p",{children:["A ledger accounts for a job's whole time, and not only for the recorded steps. To get one, start your script with ",r("code",{class:"command",children:"modtime run"}),"."]})]})}var Mi={title:"Ledger",Component:Li,ignoresSelection:!0,ignoresPhase:!0,isOfWholeJob:!0,keys:[[["\u2190","\u2192"],"In a chart: previous or next steps"],[["PgUp","PgDn"],"In a chart: move by a tenth"],[["x"],"Export CSV"]],glossary:Object.values(wt)};function Ho({context:e,children:t}){let{choices:o,update:n}=e,s=M(e,"memory",{device:o.device}),i=o.device&&r(S,{label:"Show the default device",onClick:()=>n({device:"",moment:null})});return r(O,{request:s,fallbackAction:i,children:t})}function Pt({name:e,rows:t,columns:o,totals:n,controls:s,children:i}){return r("footer",{class:"totals",children:[r("span",{class:"spacer",children:i}),s,r(fe,{name:e,csv:()=>de(t,o,n)})]})}function Ai({context:e,device:t}){let o=M(e,"live",{device:t,at_us:e.choices.moment??void 0}),n=o.data?.allocated_bytes??0,s=[te("Operator"),ae(["module","Module","Where it was allocated."],a=>a.module),xo(a=>a.phase),We(["blocks","Blocks","Allocations that are live."],a=>a.blocks),ke(["bytes","Size","Their size together."],a=>a.bytes),be(["percent","Share","Of all that is allocated."],a=>a.bytes,n)],i=ge(e,o.data?.live,s,"bytes",a=>`${a.name} ${a.module}`);return r(O,{request:o,children:({time_us:a})=>r(T,{children:[r(ne,{label:"Live memory",...i,details:l=>l.module&&r(he,{name:l.module})}),r(Pt,{name:"live-memory",totals:{bytes:n},...i,children:a!==null&&r(T,{children:["Allocated at ",(a/1e3).toFixed(3)," ms: ",r("b",{children:re(n)})]})})]})})}function zo(e,t){let[o,n]=E(e),s=F(-1/0);return W(()=>{let a=setTimeout(()=>{s.current=performance.now(),n(e)},s.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}function Go(e,t,o){let n=F(e);n.current=e;let s=l=>{n.current=l,o(l)},i=(l,c=.5)=>t&&s(Ts(n.current,l,c,t)),a=l=>t&&s(Cs(n.current,l,t));return q({ArrowLeft:()=>a(-.2),ArrowRight:()=>a(.2),"+":()=>i(.5),"=":()=>i(.5),"-":()=>i(2),0:()=>o(null)}),{show:s,zoom:i,pan:a}}function Oi(e,t,o){let n;return e.time_us.forEach((s,i)=>{let a=n===void 0||e.allocated[i]>e.allocated[n];Math.abs(s-t)<=o&&a&&(n=i)}),n===void 0?Math.min(Math.max(t,0),e.whole_us[1]):e.time_us[n]}function Fi(e,t,[o,n],s){let i=l=>Math.min(Math.max((l-o)/(n-o)*s,-9),s+9),a=e.map((l,c)=>c===0?`M${i(l)} ${t[c]}`:`H${i(l)}V${t[c]}`);return a.length?`${a.join("")}H${s}`:""}var qo=18,Pp=qo+8,Np=20,$i=4,Ep=120;function Ii({context:e,device:t,momentUs:o}){let{choices:n,update:s}=e,[i,a]=E(0),l=zo(n.curveRange,Ep),c={device:t,pixels:Math.ceil(i),from_us:l?.[0],to_us:l?.[1]},u=M(e,"curve",i?c:null),{data:p,isLoading:d,error:f}=u,m=n.curveRange??p?.steps_us??[0,1],{zoom:h,pan:g}=Go(m,p?.whole_us,y=>s({curveRange:y})),b=(m[1]-m[0])/i,v=y=>p&&s({moment:Oi(p,y,$i*b),memoryTable:"live"}),w=2*$i*b;q({",":()=>v(o-w),".":()=>v(o+w)});let x=(p?.parts??[]).map(([y,k,C])=>({item:y,left:(k-m[0])/b,right:(C-m[0])/b,top:0,label:y,colour:y==="other"?"outside":y,strength:.6}));return r("div",{class:"memory-chart",children:[r(je,{label:"Memory over time. Comma and period choose a moment; plus and minus zoom.",boxes:x,boxHeight:qo,fullHeight:0,isBusy:l!==n.curveRange||d||!(p||f),onWidth:a,decorate:y=>p&&Lp(y,p,m,o),tooltip:y=>y,onPick:(y,{left:k})=>v(m[0]+k*b),onDrag:y=>g(-y),onZoom:h}),r("ul",{class:"legend",children:[r("li",{class:"swatch compute",children:"allocated"}),p?.reserved.some(Boolean)&&r("li",{class:"swatch before_recording",children:"reserved"}),p?.selected&&r("li",{class:"swatch communication",children:"from the selection"}),n.curveRange&&r("li",{children:r("button",{type:"button",class:"link",onClick:()=>s({curveRange:null}),children:"Show the whole curve"})}),r("li",{children:f?r(Ee,{request:u}):"Click to list what is live. Ctrl+wheel zooms, and dragging pans."})]})]})}function Lp({pen:e,colour:t,width:o,height:n},s,i,a){let l=n-Np,c=go([...s.allocated,...s.reserved].reduce((f,m)=>Math.max(f,m),1)),u=f=>l-f/c.at(-1)*(l-Pp),p=f=>(f-i[0])/(i[1]-i[0])*o,d=(f,m,h)=>{if(!f?.some(Boolean))return;let g=Fi(s.time_us,f.map(u),i,o);e.fillStyle=e.strokeStyle=t(m),e.globalAlpha=h,e.fill(new Path2D(`${g}V${l}H${Math.max(p(s.time_us[0]),-9)}z`)),e.globalAlpha=e.lineWidth=1,e.stroke(new Path2D(g))};e.fillStyle=t("line");for(let f of[0,...c])e.fillRect(0,Math.round(u(f)),o,1);d(s.reserved,"border",.25),d(s.allocated,"compute",.22),d(s.selected,"communication",.5),e.fillStyle=t("muted");for(let f of c)e.fillText(re(f),20,u(f)+8);for(let{us:f,label:m}of So(i,o))e.fillRect(Math.round(p(f)),l,1,5),e.fillText(m,p(f)+4,l+11);e.fillStyle=t("danger"),e.fillRect(Math.round(p(a))-.5,qo,1.5,l-qo)}var zr="The same, without the calls inside it.";function Vi({context:e,device:t}){let o=M(e,"allocations",{device:t}),{data:n}=o,s=n?.steps.length??1,i=Mp(s),a=ge(e,n?.operators,i,"allocated_bytes_per_step",l=>l.name);return r(O,{request:o,children:()=>r(T,{children:[r(ne,{label:"Memory by operator",...a,details:()=>null}),r(Pt,{name:"operator-memory",...a,children:Pe(s)})]})})}function Mp(e){let t=(o,n,s,i)=>o([`${n}_per_step`,s,i],a=>a[n]/e);return[te("Name"),Xe(e),t(ke,"increase_bytes","Increase","Allocated less freed, per step."),t(ke,"increase_self_bytes","Self increase",zr),t(ke,"allocated_bytes","Allocated","Allocated per step, freed or not."),t(ke,"allocated_self_bytes","Self allocated",zr),t(We,"allocations","Allocations","How many, per step."),t(We,"allocations_self","Self allocations",zr)]}var Yt=[["parameter_bytes","Parameters","On this device, children included."],["forward_allocated_bytes","Forward alloc","Allocated in forward, per step, freed or not."],["backward_allocated_bytes","Backward alloc","The same in backward and recomputation."],["allocated_bytes","Allocated","Allocated in all phases, per step."],["retained_bytes","Retained","Allocated in its forward, and still live when backward starts."],["retained_self_bytes","Self retained","The part that none of its children allocated."],["peak_bytes","At peak","What it allocated that was live at the peak."],["peak_self_bytes","Self at peak","The part that none of its children allocated."]];function Ui({context:{choices:e,update:t},deepest:o,disabled:n}){let{memoryDepth:s,unfoldsMemory:i}=e,a=Array.from({length:o},(l,c)=>c);return s!==null&&s>=o&&a.push(s),r(T,{children:[r(S,{label:"Fold repeats",icon:"fold",isPressed:!i,disabled:n,onClick:()=>t({unfoldsMemory:!i})}),r("select",{"aria-label":"Depth",disabled:n,value:s??"",onChange:({currentTarget:{value:l}})=>t({memoryDepth:l===""?null:Number(l)}),children:[r("option",{value:"",children:"All levels"}),a.map(l=>r("option",{value:l,children:["Depth ",l]},l))]})]})}function Di({label:e,path:t,...o}){return{...o,name:t,short_name:e}}function Gr(e){let{path:t}=e,o=e.allocated_bytes===null?[]:[t];return{name:t,short_name:t,members:o,repeats:1,stands_out:!1,indent:0,sizes:e}}var Bi=6;function Ki({context:e,memory:t}){let{choices:o}=e,n=N(()=>[...t.modules,...t.outside].map(Gr),[t]),s=Ap(t,n),i=ge(e,n,s,"",p=>p.name),a=!o.filter&&!i.sort,l=M(e,"nested_memory",{device:o.device,depth:o.memoryDepth??void 0,unfold:o.unfoldsMemory}),c=N(()=>[...(l.data?.rows??[]).map(Di),...t.outside.map(Gr)],[l.data,t]),u=Object.fromEntries(Yt.map(([p])=>[p,t.total[p]]));return r(O,{request:l,children:({deepest:p})=>r(T,{children:[r(ne,{label:"Memory by module",...i,rows:a?c:i.rows,depth:d=>d.indent,details:d=>r(Fp,{row:d})}),r(Pt,{name:"memory",totals:u,controls:r(Ui,{context:e,deepest:p,disabled:!a}),...i,children:Pe(t.steps.length)})]})})}function Ap({peak:e},t){let o=Yt.filter(([s])=>t.some(i=>i.sizes[s]!==null)),n=["peak_percent","Of peak","Its share of the peak."];return[{...te("Module"),id:"path",show:s=>r(Op,{row:s})},...o.map(s=>ke(s,i=>i.sizes[s[0]])),...e?[be(n,s=>s.sizes.peak_bytes,e.allocated_bytes)]:[]]}function Op({row:e}){return r(T,{children:[_(e.short_name),e.repeats>1&&r("span",{class:"hint",children:[" \xD7",e.repeats.toLocaleString("en")]}),e.stands_out&&r("b",{class:"warning",title:"It has far more memory than those like it.",children:" !"})]})}function Fp({row:{members:e,stands_out:t}}){let o=e.length-Bi;return r(T,{children:[t&&r("p",{children:"It has far more memory than those like it. Its rows hold most of the excess."}),r("div",{class:"links",children:[e.slice(0,Bi).map(n=>r(he,{name:n},n)),o>0&&r("span",{class:"hint",children:["and ",o.toLocaleString("en")," more"]})]})]})}var $p=[["modules","Modules"],["live","Live"],["operators","Operators"]],Ip=new Set(["no_memory","unusable_memory_events"]);function Wi({context:e}){return r(Ho,{context:e,children:t=>r(Vp,{memory:t,context:e})})}function Vp({memory:e,context:t}){let{choices:o,update:n,recording:s,selected:i}=t,{peak:a,device:l,devices:c,notes:u}=e,p=i!==void 0&&!we(i),d=a!==null&&s.has_trace&&!p,f=d?o.memoryTable:"modules",m=u.filter(h=>h.code!=="no_device_time");return l===null?r("div",{class:"notice",children:[r("h2",{children:"No memory in this recording"}),r(I,{notes:u.filter(h=>Ip.has(h.code))})]}):r(T,{children:[r("div",{class:"toolbar spaced",children:[r(le,{text:o.filter,onInput:h=>n({filter:h})}),c.length>1&&r("select",{"aria-label":"Device",value:l,onChange:h=>n({device:h.currentTarget.value,moment:null}),children:c.map(h=>r("option",{value:h,children:_(h)},h))}),d&&r(_e,{label:"Table",options:$p,isOn:h=>h===f,onChoose:h=>n({memoryTable:h})}),a&&r("span",{children:["Peak on ",_(l),": ",r("b",{children:re(a.allocated_bytes)})," in step ",a.step,a.reserved_bytes!==null&&`, with up to ${re(a.reserved_bytes)} reserved`]}),d&&r(S,{label:"Live at the peak",icon:"focus",onClick:()=>n({moment:null,curveRange:null,memoryTable:"live"})}),a&&!d&&r("span",{class:"hint",children:p?`${V(i.reasons.forward??"unknown")}: its allocations are unknown.`:"The curve needs the trace, which is not here."})]}),r(I,{notes:m}),d&&r(Ii,{context:t,device:l,momentUs:o.moment??a.time_us}),f==="modules"&&r(Ki,{context:t,memory:e}),f==="live"&&r(Ai,{context:t,device:l}),f==="operators"&&r(Vi,{context:t,device:l})]})}var Hi={title:"Memory",Component:Wi,isAlwaysAsRecorded:!0,keys:[...Ie,...xe,...Oo,[[",","."],"An earlier or later moment"]]};var Xo=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function Yo(e){return e.module??e.site??Ne(e.shapes)}function Gi(e){let{group_by:t,steps:o,total:n}=e,s=Xo.find(([a])=>a===t)[1],i=t==="shape"?"shapes":t;return[te("Name"),...t==="name"?[]:[ae([i,s,s],Yo)],Xe(o.length),...n.device_us===null?[]:zi(e,"device"),...zi(e,"host")]}function qi({steps:e,total:t}){return{host_self_us_per_step:Z(t.host_us,e.length),device_self_us_per_step:Z(t.device_us,e.length)}}var Up={host:"Host time per step, without the calls inside it.",device:"Time per step of the device work that it launched itself."};function zi({steps:e,total:t},o){let n=p=>o==="device"||!Se(p.kind),s=p=>n(p)?p[`${o}_self_us`]:null,i=p=>n(p)?p[`${o}_us`]:null,a=p=>{let d=i(p);return d===null?null:d/p.calls},l=V(o),c=t[`${o}_us`],u=`as a share of the self ${o} time total.`;return[X([`${o}_self_us_per_step`,`Self ${o}`,Up[o]],p=>Z(s(p),e.length)),be([`${o}_self_percent`,`Self ${o} %`,`Self time ${u}`],s,c),X([`${o}_us_per_step`,`${l} total`,`${l} time per step, with the calls inside it. A call inside another of the same name counts twice.`],p=>Z(i(p),e.length)),be([`${o}_percent`,`${l} %`,`Total time ${u}`],i,c),X([`${o}_us_per_call`,`${l}/call`,`Total ${o} time of an average call.`],a)]}var Dp=["operator"];function Xi({context:e}){let{choices:t,update:o,clock:n,tree:s}=e,i=t.kinds.length?t.kinds:Dp,a=M(e,"ops",{group_by:t.groupBy,kinds:i.join()}),{data:l}=a,c=N(()=>l?Gi(l):[],[l]),u=ge(e,l?.operators,c,`${n}_self_us_per_step`,p=>`${p.name} ${p.short_name} ${Yo(p)??""}`);return r(T,{children:[r("div",{class:"toolbar spaced",children:[r(le,{text:t.filter,onInput:p=>o({filter:p})}),!P&&r(T,{children:[r("span",{class:"hint",children:"Group by"}),r(_e,{label:"Group by",options:Xo,isOn:p=>p===t.groupBy,onChoose:p=>o({groupBy:p})}),r(Fo,{chosen:i,hasDevice:s.total.device_us!==null,onChoose:p=>o({kinds:p})})]}),r("span",{class:"spacer"}),r(fe,{name:"operators",request:a,csv:()=>de(u.rows,c,l&&qi(l))})]}),r(O,{request:a,children:({group_by:p,total:d,steps:f,notes:m})=>r(T,{children:[r(I,{notes:m,isAboutDevice:i.some(Se)}),r(ne,{label:"Operators",...u,details:h=>r(T,{children:[h.module?r(he,{name:h.module}):r("code",{children:_(Yo(h)??"")}),r("div",{class:"links",style:P?{display:"none"}:{},children:[Xo.filter(([g])=>g!==t.groupBy&&g!=="name").map(([g,b])=>r(H,{target:{view:"ops",name:h.name,groupBy:g},children:["Split by ",b.toLowerCase()]},g)),h.kind!=="module"&&r(Ko,{name:h.name,kind:h.kind,example:p==="name"?void 0:h.example})]})]})}),r("footer",{class:"totals",children:[r("span",{children:["Self host time total ",r("b",{children:ct(d.host_us,f.length)})]}),d.device_us!==null&&r("span",{children:["Self device time total ",r("b",{children:ct(d.device_us,f.length)})]}),r("span",{children:Pe(f.length)})]})]})})]})}var Yi={title:"Operators",Component:Xi,needsTimes:!0,lacksCriticalTime:!0,isAlwaysAsRecorded:!0,keys:[...Ie,...xe]};var Bp=8;function jo({label:e,steps:t,outliers:o}){let{update:n}=Le(),s=t.length<=Bp,i=t.reduce((a,l)=>Math.max(a,l.us),0);return r("div",{class:s?"bars rows":"bars",role:"group","aria-label":e,children:t.map(({number:a,parts:l,us:c})=>r("button",{type:"button",disabled:P,class:o.includes(a)?"outlier":"","aria-label":s?void 0:`Step ${a}: ${R(c)}`,title:[`Step ${a}: ${R(c)}.${P?"":" Click to see only this step."}`,...l.map(u=>`${u.label}: ${R(u.us)}`)].join(`
`),onClick:()=>n({steps:String(a)}),children:[s&&r("span",{children:["Step ",a]}),r("span",{class:"stack",style:{"--share":c/(i||1)},children:l.map(u=>r("span",{class:u.colour,style:{flex:1e3*u.us/c}},u.label))}),s&&r(j,{amount:Y(c)})]},a))})}var Jo=Hn.filter(e=>e!=="before_recording");function qr(e,t,o){return e.per_step.map(n=>Xr(n.step,o.map(s=>Yr(s,n[`${t}_us`]?.[s]??0))))}function Xr(e,t){let o=t.filter(({us:n})=>n);return{number:e,parts:o,us:o.reduce((n,{us:s})=>n+s,0)}}function Yr(e,t){return{label:e.replace("_"," "),colour:e,us:t}}function Nt({per_step:e},t,o){return e.reduce((n,s)=>n+(s[`${t}_us`]?.[o]??0),0)/e.length}function Zo({overview:e,clock:t,selected:o}){let n=o?.key===Ct,s=(n?e.spread:e.own_spread)[t];if(!s)return null;let i=n?["before_recording"]:Jo,a=qr(e,t,i),l=n?[]:qr(e,t,["before_recording"]).filter(p=>p.us),c=p=>Nt(e,t,p),u=i.map(p=>Yr(p,c(p)));return r("div",{class:"step-bars",children:[r(jo,{label:`${t} time of each step`,outliers:s.outliers,steps:a}),a.length>1&&r("p",{class:"hint",children:["Median ",r("b",{children:R(s.median_us)}),", from ",R(s.min_us)," to"," ",R(s.max_us),"."," ",s.outliers.length>0?r("span",{class:"warning",children:["Outliers: step ",s.outliers.join(", "),"."]}):a.length>2&&"No outliers."]}),r(Me,{segments:u}),l.length>0&&r("p",{class:"hint",children:["Not in the step: ",r("b",{children:R(c("before_recording"))})," per step, launched before recording. It ran in ",uo(l.map(p=>p.number)),"."]})]})}function ji({context:{tree:e},verdict:t,aside:o}){let n=N(()=>Rt(e,t.place),[e,t]);return r("p",{class:"verdict",children:[r("span",{children:[t.before,r(H,{target:n,children:_(t.place_name)}),t.after]})," ",o&&r("small",{class:"hint",children:o})]})}function Qo({context:e,verdict:t,notes:o}){if(!t)return r(I,{notes:o});let n=t.caveat?void 0:o.find(s=>s.code==="recording_cost");return r(T,{children:[r(ji,{context:e,verdict:t,aside:t.caveat??n?.message}),r(I,{notes:o.filter(s=>s!==n)})]})}function Ji(e,t){let{gain_us:o,cost_us:n,recurs:s}=e;return o===0?"this fix alone gains nothing":o!==null?`a fix gains up to ${jr(o,e,t)}`:n===null?null:`costs ${s?"up to ":""}${jr(n,e,t)}`}function Zi(e,t,o){let n=jr(e.together_us,t,o);return`Overlaps with \u201C${_(e.title)}\u201D: both fixes together gain ${n}.`}function jr(e,{recurs:t},o){return t?`${R(e/o)} per step`:R(e)}function Qi({finding:e,steps:t,context:o}){let{example_us:n,leave_out_steps:s,place:i}=e,a=Ji(e,t.length),l=t.filter(c=>!s.includes(c));return r("li",{class:"finding",children:[r("header",{children:[r("h3",{children:_(e.title)}),a&&r("strong",{children:a})]}),r("p",{children:_(e.evidence)}),r("p",{class:"hint",children:e.advice}),e.overlaps.map(c=>r("p",{class:"overlap hint",children:Zi(c,e,t.length)},c.code)),r("footer",{children:[s.length>0&&!P&&r(S,{label:`Leave out step ${tt(s)}`,onClick:()=>o.update({steps:tt(l)})}),n&&!P&&r(S,{label:"Show in the timeline",onClick:()=>o.show({view:"timeline",span:n})}),i&&r(H,{target:Rt(o.tree,i),children:_(hi(i))})]})]})}function ea({request:e,context:t}){let{selected:o,choices:n,update:s}=t,i=!P&&!!(o||n.phase);return r("section",{"aria-label":"Findings",children:[r("h2",{children:"Findings"}),i&&r("p",{class:"hint",children:["These are only about the selection."," ",r("button",{type:"button",class:"link",onClick:()=>s({selected:"",phase:null}),children:"Show all findings"})]}),r(O,{request:e,children:({findings:a,steps:l,notes:c,verdict:u})=>r(T,{children:[!a.length&&r("p",{class:"hint",children:["None of the known problems was found",i&&" in it",".",u&&!i&&` The ${n.rangeName?"range":"step"} is bound by ${u.bound_by} (${u.percent.toFixed(0)}% of it).`]}),r("ul",{children:a.map(p=>r(Qi,{finding:p,steps:l,context:t},p.code))}),r(I,{notes:c.filter(p=>p.code==="partial_findings")})]})})]})}var Jr={host:"host",compute:"kernels",communication:"communication",copy:"copies",gap:"gaps between kernels",unexplained:"unexplained"};function jt(e){return ft.map(t=>({label:Jr[t],colour:t,us:e(`${t}_us`)}))}function ta({overview:e,isWholeStep:t}){let{per_step:o,critical:n}=e,s=o.map(a=>Xr(a.step,jt(l=>a.critical?.[l]??0))),i=o.reduce((a,l)=>a+(l.earlier_wait_us??0),0)/o.length;return r("div",{class:"step-bars",children:[r(jo,{label:"causes of each step",steps:s,outliers:e.own_spread.critical?.outliers??[]}),r(Me,{segments:jt(a=>(n?.[a]??0)/o.length)}),t&&i>0&&r("p",{class:"hint",children:["Left out: ",r("b",{children:R(i)})," per step of waiting for work launched before recording."]})]})}function oa({context:e}){let{selected:t,choices:o}=e,n=o.rangeName?"the range in each step":"each step",s=fo.filter(l=>l!=="critical"||l===e.clock),i=M(e,"overview"),a=M(e,"findings");return r(O,{request:i,children:l=>r("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[r(Qo,{context:e,verdict:l.verdict,notes:l.notes}),r("div",{class:"columns",children:[r("div",{children:[l.critical&&r("section",{"aria-label":"Critical time by cause",children:[r("h2",{children:[t||o.phase?"How the selection holds":"What holds"," each step up",o.rangeName&&", in the range"]}),r(ta,{overview:l,isWholeStep:!t&&!o.phase&&!o.rangeName})]}),s.filter(c=>l.spread[c]).map(c=>r("section",{children:[r("h2",{children:[V(c)," time of ",n]}),r(Zo,{overview:l,clock:c,selected:t})]},c)),l.device&&r(Kp,{device:l.device,steps:l.steps.length,hasEarlierWork:l.per_step.some(c=>c.device_us?.before_recording)})]}),r("div",{children:[r(ea,{request:a,context:e}),r(Wp,{environment:l.environment})]})]})]})})}function Kp({device:e,steps:t,hasEarlierWork:o}){let n=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),s=i=>`${R(i/t)} (${J(i,e.elapsed_us)})`;return r("section",{"aria-label":"The whole device",children:[r("h2",{children:"The whole device, per step"}),r("p",{children:["Busy ",s(e.busy_us)," and idle ",s(e.idle_us)," of"," ",R(e.elapsed_us/t),"."]}),r(Ye,{segments:n,wholeUs:e.elapsed_us/t}),r(Me,{segments:n}),r("p",{class:"hint",children:["Exposed means that nothing computed at the same time.",o&&" Work launched before recording counts here."]})]})}function Wp({environment:e}){let{devices:t,options:o,rank:n,world_size:s}=e,i=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${_(a)||"unnamed"}`);return r("section",{children:[r("h2",{children:"Recording"}),r("dl",{class:"figures",children:[r("dt",{children:"Devices"}),r("dd",{children:i.join(", ")||"none listed"}),r("dt",{children:"Options"}),r("dd",{children:o.join(", ")||"none listed"}),n!==null&&r(T,{children:[r("dt",{children:"Rank"}),r("dd",{children:s===null?n:`${n} of ${s}`})]})]})]})}var ra={title:"Overview",Component:oa,needsTimes:!0,keys:[]};function na(e,t){let o=e.flatMap(({self_us:i,median_us:a},l)=>{let c=new Map;return i.forEach((u,p)=>{let d=p-p%t,f=c.get(d);u!==null&&(!f||Math.abs(u-a)>Math.abs(f.heat))&&c.set(d,{row:l,firstRank:d,shownRank:p,us:u,heat:u-a})}),[...c.values()]}),n=.25*Math.max(...e.map(i=>i.median_us)),s=o.reduce((i,a)=>Math.max(i,Math.abs(a.heat)),n)||1;return o.map(i=>({...i,heat:i.heat/s}))}function sa(e){return e.reduce((t,o,n)=>(o??-1)>(e[t]??-1)?n:t,0)}var Zr=20,ia=20,Hp=5,zp=130,aa=56,Gp=10;function la({ranks:e,context:t}){let[o,n]=E(0),[s,i]=E(!1),a=N(()=>e.heat_map.slice(0,s?void 0:Gp),[e,s]),[l,c]=[e.ranks.length,e.steps.length],u=Math.min(o/l,zp),p=Math.ceil(Hp/(u||1)),d=N(()=>na(a,p).map(h=>({item:h,left:h.firstRank*u,right:Math.min(h.firstRank+p,l)*u,top:ia+h.row*Zr,label:u>aa?R(h.us/c):"",colour:h.heat>0?"hot":"forward",strength:.06+.7*Math.abs(h.heat)})),[a,u]),f=(h,g)=>({view:"tree",row:h,recording:e.ranks[g].recording,clock:e.clock,phase:null}),m=({pen:h,colour:g})=>{let b=2**Math.max(Math.ceil(Math.log2(aa/(u||1))),0);h.fillStyle=g("muted");for(let v=0;v<l;v+=b){let{rank:w}=e.ranks[v];h.fillText(v===0?`Rank ${w}`:String(w),v*u+4,10)}};return r("section",{"aria-label":"Heat map",children:[r("h2",{children:["Self ",e.clock," time by rank"," ",r("span",{class:"hint",children:["red is above the row's median and blue below; click a cell to open it",p>1&&`; a cell shows the furthest of ${p} ranks`]})]}),r("div",{class:"heat-map",style:{"--row":`${Zr}px`,"--ruler":`${ia}px`},children:[r("ol",{children:a.map(({module:h,key:g,self_us:b})=>r("li",{title:_(h),children:r("bdi",{children:r(H,{target:f(g,sa(b)),children:_(h)})})},g))}),r(je,{label:"Heat map of modules by ranks. The rows that differ most come first.",boxes:d,boxHeight:Zr,fullHeight:0,onWidth:n,decorate:m,tooltip:({row:h,shownRank:g,us:b})=>r(T,{children:[r("b",{children:["Rank ",e.ranks[g].rank,": ",R(b/c)," per step"]}),Ue((b-a[h].median_us)/c)," from the median"]}),onPick:h=>h&&t.show(f(a[h.row].key,h.shownRank))})]}),a.length<e.heat_map.length&&r("button",{type:"button",class:"link more",onClick:()=>i(!0),children:"Show more modules"})]})}var qp=[["step_us","Step","Until its device work has ended, without the wait for earlier work."],["compute_us","Compute","Time in which it computed."],["communication_us","Communication","The sum of its collectives' times."],["overlap_us","Overlap","Time in which it communicated and computed at once."],["waiting_us","Waiting","Time in which it waited for a later rank or another stage."]],Xp=["bubble_us","Bubble","The part of waiting in which this stage of the pipeline was idle for another."],Yp=[["mean_us","Mean","Of one call on one rank."],["min_us","Min","The nearest to the transfer alone."],["max_us","Max","With the longest wait."]];function ca({context:e}){let t=e.selected?.kind==="module"?e.selected:void 0,o=M({...e,selected:t},"ranks",{},e.listing.recordings);return r(O,{request:o,children:n=>r(jp,{ranks:n,context:e})})}function jp({ranks:e,context:t}){let{choices:o,show:n}=t,{straggler:s}=e,i=e.steps.length,a=N(()=>e.ranks.map(m=>({...m,name:`Rank ${m.rank}`,short_name:`Rank ${m.rank}`})),[e]),l=[te("Rank"),ae(["worker","Worker","The start of its files' names."],m=>m.worker),...[...qp,...e.bubble_us===null?[]:[Xp]].map(m=>X(m,h=>Z(h[m[0]],i)))],c=ge(t,a,l,s?"-waiting_us":"name",()=>""),u=N(()=>e.collectives.map(m=>({...m,name:m.kind,short_name:m.kind})),[e]),p=[te("Collective"),ke(["bytes","Size","What a rank puts in. gloo needs record_shapes=True."],m=>m.bytes),Xe(i),...Yp.map(m=>X(m,h=>h[m[0]]))],d=({recording:m},h)=>n({view:"tree",row:o.selected,recording:m,...h}),f=e.ranks.find(m=>m.rank===s?.rank);return r("div",{class:"ranks",role:"region","aria-label":"Ranks",tabIndex:0,children:[r("section",{class:"headline","aria-label":"Straggler",children:[r("h2",{children:_(e.verdict)}),f&&r("p",{class:"hint",children:["A rank that waits long is the victim. The straggler is the one that waits least."," ",r(S,{label:`Open rank ${f.rank}`,onClick:()=>d(f,s?.place)})]})]}),r(I,{notes:e.notes}),e.ranks.length>1&&e.heat_map.length>0&&r(la,{ranks:e,context:t}),r("h2",{children:["Ranks ",r("span",{class:"hint",children:Pe(i)})]}),r(ne,{label:"Ranks",...c,details:m=>r(S,{label:"Open its tree",onClick:()=>d(m)})}),u.length>0&&r(T,{children:[r("h2",{children:"Collectives"}),r(ne,{label:"Collectives",rows:u,columns:p,details:()=>null})]})]})}var pa={title:"Ranks",Component:ca,ignoresPhase:!0,lacksCriticalTime:!0,isAlwaysAsRecorded:!0,keys:[]};function ua(e,t,[o,n],s){let i=s/(n-o);return e.lane.flatMap((a,l)=>{let c=[e.start_us[l],e.end_us[l]],u=t.lanes[a];if(!u?.isShown||c[1]<o||c[0]>n)return[];let[p,d,f]=[e.count[l],e.call[l],B[e.phase[l]]],[m,h]=e.names[e.name[l]]??["",`${ee(p,"event")}, merged`];return{item:{label:m,name:h,phase:f,range:c,lane:a,call:d,count:p},left:(c[0]-o)*i,right:(c[1]-o)*i,top:u.top,label:m,colour:f??"outside",strength:u.isModules?.66:.4,isFaded:!e.is_selected[l]}})}function ma(e,t){let o={headings:[],lanes:[],height:38};for(let[n,{label:s,module_lanes:i,call_lanes:a}]of e.entries()){let l=t.has(n);o.headings.push({label:s,top:o.height,isClosed:l}),o.height+=24;for(let c=0;c<i+a;c++){let u=!l||c===i;c&&c===i&&!l&&(o.height+=4),o.lanes.push({track:n,top:o.height,isModules:c<i,isShown:u}),l||(o.height+=17)}l&&(o.height+=17),o.height+=4}return o}function Jt({headings:e},t){return e.map((o,n)=>{let s=(e[n+1]?.top??1/0)-20;return{...o,top:Math.min(Math.max(o.top,t+38),s)}})}function da(e,t,o){if(t<o+38)return;let n=Jt(e,o).findIndex(s=>s.top<=t&&t<s.top+20);return n<0?void 0:n}var Jp=6,Zp=8,Qp=56;function fa({pen:e,colour:t,width:o,height:n,scrollTop:s},i,a,l,c){let u=b=>(b-l[0])/(l[1]-l[0])*o,p=(b,v,w,x,y)=>{e.fillStyle=t(b),e.fillRect(Math.round(v),w,x,y)},d=(b,v,w,x)=>{e.fillStyle=t(b),e.fillText(v,w,x)},f=i.windows.map(b=>({...b,left:u(b.start_us),right:u(b.end_us)})).filter(({left:b,right:v})=>v>0&&b<o&&v-b>Zp);for(let{left:b}of f)p("border",b,0,1,n);for(let{label:b,top:v,isClosed:w}of Jt(a,s))p("line",0,v-s,o,1),p("surface",0,v-s+1,o,20),d("text",_(b),24,v-s+12),e.fill(new Path2D(`M11 ${v-s+8}${w?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`));let m=b=>Math.min(Math.max(u(b),-1e5),1e5),h=({lane:b,start_us:v,end_us:w})=>{if(!a.lanes[b]?.isShown)return;let[x,y]=[m(v),m(w)],k=Math.max(y-x,Jp);e.strokeStyle=t("text"),e.lineWidth=2,e.strokeRect((x+y-k)/2,a.lanes[b].top-s,k,16)},g=(b,v)=>{let[w,x]=[a.lanes[b.lane],a.lanes[v.lane]];if(!w||!x)return;let[y,k]=[m(b.start_us),w.top+17-s],[C,L]=[m(v.start_us),x.top-s];e.strokeStyle=e.fillStyle=t("text"),e.lineWidth=1,e.stroke(new Path2D(`M${y} ${k}C${y} ${k+40} ${C} ${L-40} ${C} ${L}`)),e.fill(new Path2D(`M${C} ${L}l-4 -7h8z`))};c&&h(c.itself),c?.launch&&g(c.launch,c.itself);for(let b of c?.launched??[])g(c.itself,b);p("background",0,0,o,38),p("line",0,38,o,1);for(let{us:b,label:v}of So(l,o))p("border",u(b),3,1,13),d("muted",v,u(b)+5,10);for(let{number:b,left:v,right:w}of f){let[x,y]=[Math.max(v,0),Math.min(w,o)];p(i.steps.includes(b)?"selected":"surface",x+1,20,y-x-1,16),y-x>Qp&&d("text",`Step ${b}`,x+6,28.5)}}var tr=4,Qr=18,ha=8,ga=20,eu=.74,tu=.14,ou=.55;function ba(e,t,[o,n],{width:s,height:i,scrollTop:a}){let l=u=>Math.min(Math.max((u-o)/(n-o)*s,-2),s+2),c=Jt(t,a);return e.track.flatMap((u,p)=>{let[d,f]=[e.start_us[p],e.end_us[p]];if(f<=o||d>=n)return[];let m=t.headings[u]?.top??0,h=u<0?0:t.headings[u+1]?.top??t.height,g=(c[u]?.top??0)+20-a;return{cause:ft[e.cause[p]],left:l(d),right:l(f),label:t.headings[u]?.label??"",top:m-a,bottom:h-a,lineTop:Math.min(Math.max(g,39),i-tr)}})}function ru(e,t){let o=n=>{let s=new Map;for(let{label:i,left:a,right:l}of e.filter(c=>c.label&&n(c)))s.set(i,(s.get(i)??0)+l-a);return[...s].sort((i,a)=>a[1]-i[1])[0]?.[0]};return{above:o(n=>n.bottom<=58),below:o(n=>n.top+20>=t)}}function _a({pen:e,colour:t,width:o,height:n},s){let i=new Path2D(`M0 0H${o}V${n}H0z`);e.globalAlpha=tu;for(let{cause:a,left:l,right:c,top:u,bottom:p}of s)i.rect(l,u,c-l,p-u),e.fillStyle=t(a),e.fillRect(l,u,c-l,p-u);e.globalAlpha=eu,e.fillStyle=t("background"),e.fill(i,"evenodd"),e.globalAlpha=1}function wa({pen:e,colour:t},o){o.forEach(({cause:n,left:s,right:i,lineTop:a},l)=>{let c=o[l-1];e.fillStyle=t(n),e.fillRect(s,a,Math.max(i-s,1),tr),!(!c||s-c.right>1)&&(e.globalAlpha=ou,e.fillRect(s,c.lineTop,1,a-c.lineTop),e.globalAlpha=1)})}function xa({pen:e,colour:t,width:o,height:n},s){let i=(c,u)=>{let p=e.measureText(c).width+2*ha;e.fillStyle=t("text"),e.fillRect(o-p-ga,u,p,Qr),e.fillStyle=t("background"),e.fillText(c,o-p-ga+ha,u+Qr/2+1)},{above:a,below:l}=ru(s,n);a&&i(`\u2191 Scroll to the path on ${_(a)}`,39+tr),l&&i(`\u2193 Scroll to the path on ${_(l)}`,n-tr-Qr)}function ya({isTreeCorrected:e}){return r("ul",{class:"legend path-legend","aria-label":"Causes",children:[r("li",{children:"The line follows what the step waits for:"}),ft.map(t=>r("li",{class:`swatch ${t}`,children:Jr[t]},t)),e&&r("li",{children:"This is the recorded path. The tree's, without the profiler's cost, can differ."})]})}function va({request:e,onFollow:t}){let{data:o,error:n,isLoading:s}=e;return r("div",{class:"picked",role:"status","aria-busy":s,children:n?r(Ee,{request:e}):o?r(nu,{links:o,onFollow:t}):r("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})}function nu({links:e,onFollow:t}){let{itself:o,launch:n,launched:s}=e,i=[R(o.end_us-o.start_us),e.phase,Ne(e.shapes),n&&`${e.operator?`from ${e.operator},`:"launched"} ${R(Math.max(o.start_us-n.start_us,0))} earlier`,s.length>0&&`launches ${ee(e.launched_count,"device event")}`,o.lane<0&&"nested too deep to be drawn"];return r(T,{children:[o.call>=0&&r("code",{tabIndex:0,children:_(e.name)}),r("span",{children:_(i.filter(Boolean).join(" \xB7 "))}),r(he,{name:e.module}),n&&r(S,{label:"Go to its launch",shortcut:"l",onClick:()=>t(n)}),s[0]&&r(S,{label:"Go to its kernel",shortcut:"l",onClick:()=>t(s[0])})]})}function ka({context:e,pickedCall:t,onFollow:o}){let{choices:n,update:s,selected:i}=e,a=n.filter.trim(),l=M(e,"matches",a?{search:a,call:t}:null),c=a&&!l.error?l.data:void 0,u=d=>{let f=!l.isLoading&&c?.[d];f&&o(f)},p=n.pick==="first match";return W(()=>{p&&u("next")},[p,l.isLoading]),q({n:()=>u("next"),N:()=>u("previous")}),r(T,{children:[r(le,{label:"Search the timeline",placeholder:"Search",text:n.filter,onInput:d=>s({filter:d,...d.trim()&&{pick:"first match"}})}),c&&r("div",{class:"matches","aria-busy":l.isLoading,children:[r("span",{role:"status",children:[c.number===null?ee(c.count,"match","matches"):`${c.number.toLocaleString("en")} of ${c.count.toLocaleString("en")}`,!c.count&&(i||n.phase)&&" in the selection"]}),r(S,{label:"Previous",shortcut:"N",disabled:!c.count,onClick:()=>u("previous")}),r(S,{label:"Next",shortcut:"n",disabled:!c.count,onClick:()=>u("next")})]}),r(Ee,{request:l})]})}var su=120,Ta=.5,Ca=.015,iu=4;function Ra({context:e}){let t=M(e,"timeline");return r(O,{request:t,children:o=>r(au,{layout:o,context:e})})}function au({layout:e,context:t}){let{choices:o,update:n,recording:s}=t,{closedTracks:i,scrollPx:a,showsPath:l}=o,c=N(()=>ma(e.tracks,new Set(i)),[e,i]),u=Fe(e.whole_us,Ca),p=N(()=>Co(o.range??Fe(e.steps_us,Ca),u),[o.range,e]),[d,f]=E(0),m=zo(p,su),[h,g]=Fe(m,Ta),b=Math.ceil(d*(1+2*Ta)),v={from_us:h,to_us:g,pixels:b,with_path:l,search:o.filter.trim()},w=M(t,"window",d?v:null),x=l?w.data?.path:null,y=lu(o.pick),k=M(t,"links",y),C=k.isLoading||k.error?void 0:k.data,L=C&&c.lanes[C.itself.lane];W(()=>{a===null&&L&&!L.isShown&&n({closedTracks:i.filter(D=>D!==L.track)})},[C,a]);let[z,A]=E(""),K=JSON.stringify(o.pick),oe=C&&C.itself.end_us>=p[0]&&C.itself.start_us<=p[1],se=a===null||K!==z&&oe,ie=D=>{C&&A(K),n({scrollPx:D})},{show:ye,zoom:st,pan:Bl}=Go(p,u,D=>n({range:D})),Qt=({call:D,lane:pe,start_us:ze,end_us:Ve},ir)=>{let fn=[ze,Ve],zl=(Ve-ze)*d>=iu*(p[1]-p[0])&&ze>p[0]&&Ve<p[1];n({pick:Sa(D,fn,pe),scrollPx:null}),ye(ir??(zl?p:Fe(fn,8)))},cn=e.tracks.map((D,pe)=>pe),Kl=(D,pe)=>{let ze=da(c,pe.top,pe.scrollTop);if(ze!==void 0)n({closedTracks:St(cn,i,ze)});else if(D&&D.count>1)ye(Fe(D.range,.2));else{let Ve=D?Sa(D.call,D.range,D.lane):null;A(JSON.stringify(Ve)),n({pick:Ve,scrollPx:pe.scrollTop})}},pn=c.headings.every(D=>D.isClosed),un=()=>n({closedTracks:pn?[]:cn}),Wl=N(()=>w.data?ua(w.data,c,p,d):[],[w.data,c,p,d]),Hl=it(D=>{let pe=x&&ba(x,c,p,D);pe&&_a(D,pe),fa(D,e,c,p,C),pe&&(wa(D,pe),xa(D,pe))},[c,p,C,x]),mn=()=>n({showsPath:!l}),dn=C?.launch??C?.launched[0];return q({c:un,h:mn,l:()=>dn&&Qt(dn),Escape:()=>n({pick:null})}),r(T,{children:[r("div",{class:"toolbar spaced timeline-tools",children:[r(ka,{context:t,pickedCall:y?.call,onFollow:Qt}),r(S,{label:"Zoom in",shortcut:"+",onClick:()=>st(.5)}),r(S,{label:"Zoom out",shortcut:"-",onClick:()=>st(2)}),r(S,{label:"Fit the steps",shortcut:"0",onClick:()=>n({range:null})}),r(S,{label:"Fit the selection",icon:"focus",disabled:!e.longest,onClick:()=>Qt(e.longest,Fe(e.selection_us,.05))}),r(S,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:pn,onClick:un}),r(S,{label:"Critical path",icon:"path",shortcut:"h",isPressed:l,onClick:mn}),r("span",{class:"hint spacer",children:[R(p[1]-p[0])," in sight"]}),r(Ee,{request:w}),r("a",{class:"button",href:`trace?${new URLSearchParams({recording:s.id})}`,download:!0,"aria-label":"Trace for Perfetto",title:"The file as it was written. Open it at ui.perfetto.dev.",children:[r(G,{name:"download"}),"Perfetto"]})]}),r(I,{notes:e.notes}),l&&r(ya,{isTreeCorrected:!He(t.tree.notes,"as_recorded")}),r(je,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:Wl,boxHeight:17,fullHeight:c.height,revealTop:se&&L?.isShown?L.top:void 0,scrollTop:a??void 0,onScroll:ie,isBusy:m!==p||w.isLoading||!(w.data||w.error),onWidth:f,decorate:Hl,tooltip:({call:D,name:pe,label:ze,range:Ve,phase:ir})=>r(T,{children:[r("b",{children:_(D<0?pe:ze)}),[R(Ve[1]-Ve[0]),ir].filter(Boolean).join(" \xB7 ")]}),onPick:Kl,onOpen:D=>ye(Fe(D.range,.05)),onDrag:D=>Bl(-D),onZoom:st}),r(va,{request:k,onFollow:Qt})]})}function Sa(e,t,o){return e<0?{span:t,lane:o}:{call:e}}function lu(e){return e===null||e==="first match"?null:"call"in e?e:{start_us:e.span[0],end_us:e.span[1],lane:e.lane}}var Pa={title:"Timeline",Component:Ra,isAlwaysAsRecorded:!0,keys:[...Oo,[["/"],"Search by name or module"],[["n","N"],"Next or previous match"],[["l"],"From a kernel to its launch, or back"],[["c"],"Collapse the tracks"],[["h"],"Highlight the critical path"]]};function ce(e,t,o){return{id:e,figure:cu(e),title:t,definition:o}}function cu(e){return e==="share"?"total":e==="utilisation"?"rate":e}var en=[ce("forward","Forward","Time inside the module's forward calls, children included."),ce("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),ce("recompute","Recompute","Forward calls that checkpointing ran again during backward."),ce("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),ce("total","Total","Forward, backward, recompute and communication together."),ce("self","Self","The part of the total that belongs to none of the module's children. Its ranges and functions divide it further."),ce("share","Share","The total as a share of all time on the chosen clock, coloured by phase."),ce("critical","Critical","How long the row holds the step up, children included: its time on the critical path. Work that overlaps with something slower does not count. The bar is its share of the step."),ce("calls","Calls","Forward calls per step. Recomputation does not count."),ce("parameters","Params","Parameters, children included. Within a module, tied ones count once."),ce("flops","FLOPs","Of matrix products, convolutions and attention, forward and backward."),ce("rate","FLOP/s","FLOPs over the module's whole time: the device's, where it ran on one."),ce("covered","Covered","The share of that time spent in the operators that are counted."),ce("utilisation","Of peak","FLOP/s as a share of the peak that you gave.")];function pu(e,t){let o=e==="step"||e==="range"?`Share of ${e}`:"Share",n=t?`Its ${t} as a share of the whole ${e}, which includes the other phases.`:`The total as a share of the whole ${e}, coloured by phase.`;return{...ce("share",o,n),figure:t??"total"}}function uu(e){let t=e==="communication"?"Comm. self":`${V(e)} self`;return ce("self",t,`The part of ${e} that belongs to none of the module's children.`)}function Na(e,t,o,n){return en.map(i=>i.id==="self"&&n?uu(n):i.id==="share"?pu(o,n):i).filter(({id:i})=>n&&["total",...B].includes(i)?i===n:i==="recompute"||i==="communication"?e.some(a=>a[i]):i==="flops"?t.flops:i==="rate"||i==="covered"?t.rates:i==="utilisation"?t.rates&&t.peak:i==="share"||i==="total"||i==="critical"?!0:e.some(a=>a[i]!==null))}function Ea({context:e,name:t}){let{tree:o,clock:n,choices:s}=e,i=M({...e,selected:void 0},"overview",{range:t});return r(O,{request:i,children:a=>{let l=Jo.reduce((c,u)=>c+Nt(a,n,u),0);return r("p",{class:"whole-range",children:["With all that it calls, ",s.phase?`the range's ${s.phase}`:"the range"," ","takes ",r("b",{children:R(l)}),", or ",J(l,zt(o,n))," of all ",n," ","time."]})}})}function La({context:e,node:t}){let{recording:o,clock:n,choices:s,update:i}=e,a=B.filter(c=>!s.phase&&t.figures[c]),l=yt(t,s);return r("section",{class:"code-figures","aria-label":V(t.kind),children:[l&&o.has_trace&&!s.rangeName&&r(Ea,{context:e,name:t.label},t.label),r("p",{class:"hint",children:["This row has the ",n," time per step",s.phase&&` in ${s.phase}`," ",t.outsideRow?`that the ${t.kind} spends in \u201C${t.outsideRow}\u201D.`:`of the ${t.kind}'s own code, without the modules and the optimizer that it calls.`]}),r("dl",{class:"figures",children:[[...a,"total","self"].map(c=>r(T,{children:[r("dt",{children:V(c)}),r("dd",{children:R(t.figures[c])})]},c)),n!=="critical"&&t.figures.critical!==null&&r(T,{children:[r("dt",{children:"Critical"}),r("dd",{children:R(t.figures.critical)})]})]}),l&&r(S,{label:"Select this range",icon:"range",onClick:()=>i(vt(t))})]})}var mu=["parameter_bytes","allocated_bytes","retained_bytes","peak_bytes"];function Ma({context:e,node:t}){let{tree:o,choices:n}=e;if(t.kind==="outside")return null;let s=B.filter(i=>t.work?.[i].flops);return r("section",{"aria-label":"FLOPs",children:[r("h3",{children:"FLOPs per step"}),!s.length&&r("p",{class:"hint",children:o.has_shapes?t.work?"No matrix product, convolution or attention ran here.":"Unknown: the trace lacks some operators' arguments, or a graph replay hides them.":"Not counted: add record_shapes=True."}),r("dl",{class:"figures",children:s.map(i=>{let a=Po(t.work,[i]),l=No(a);return r(T,{children:[r("dt",{children:V(i)}),r("dd",{children:[r("b",{children:[br(a.flops),"FLOP"]}),l&&` at ${br(l.perSecond)}FLOP/s`,l&&n.peakTflops&&`, ${J(l.perSecond,1e12*n.peakTflops)} of the peak`,l&&r("div",{class:"hint",children:["covers ",J(l.covered,1)," of its ",l.clock," time"]})]})]},i)})})]})}function Aa({context:e}){return r(Ho,{context:e,children:({total:t,device:o,peak:n,notes:s})=>r("section",{"aria-label":"Memory",children:[r("h3",{children:["Memory",o&&` on ${_(o)}`]}),r("dl",{class:"figures",children:Yt.map(([i,a,l])=>{let c=t[i];return c===null||!mu.includes(i)?null:r(T,{children:[r("dt",{title:l,children:a}),r("dd",{children:[re(c),i==="peak_bytes"&&` (${J(c,n.allocated_bytes)})`]})]},i)})}),r(I,{notes:s.filter(i=>i.code==="no_memory")})]})})}function tn(e){return e?`Holds the step up for ${R(e)}.`:"Does not hold the step up."}function Oa({overview:{critical:e,steps:t}}){if(!e)return null;let o=jt(n=>e[n]/t.length);return r("section",{class:"held-up","aria-label":"Critical time",children:[r("strong",{children:tn(o.reduce((n,{us:s})=>n+s,0))}),r(Me,{segments:o})]})}function Fa({kind:e,label:t}){return e==="range"?`range:${t}`:e==="function"?t:"all"}function $a({kind:e},t){if(e==="range")return"All that runs in this range gets faster, wherever it is opened.";let o=`within \u201C${_(t.label)}\u201D`;return e==="function"?`Every call of this function ${o} gets faster.`:""}function Ia({gain_us:e,step:t}){if(!e)return"no gain";let o=Math.abs(e);return`a ${e>0?"gain":"loss"} of ${R(o)} (${J(o,t.base_us)})`}var du=["empty_target","earlier_work","waits_for_workers"];function Va({context:e,node:t}){let{phase:o,rangeName:n}=e.choices,[s,i]=E(),a=s?{faster:[`${Fa(t)}=${s}`]}:null,l=t.kind==="range"?void 0:e.selected,c=M({...e,selected:l},"whatif",a),u=[o&&`in ${o}`,n&&`in the range \u201C${_(n)}\u201D`],p=F(null);return W(()=>{c.data&&p.current.scrollIntoView({block:"nearest"})},[c.data]),r("section",{ref:p,class:"what-if","aria-label":"What if",children:[r("div",{class:"question",children:["If this ",Oe(t)&&t.kind," were",r(_e,{label:"Speed",options:[["2","2\xD7 faster"],["inf","free"]],isOn:d=>d===s,onChoose:d=>i(d===s?void 0:d)}),u.filter(Boolean).join(", ")]}),r("div",{"aria-live":"polite",children:s&&r(O,{request:c,children:d=>r(fu,{replay:d,scope:$a(t,e.selected)})})})]})}function fu({replay:e,scope:t}){let{step:o,assumptions:n,notes:s}=e,{verdict:i}=e.new;return r(T,{children:[r("p",{children:["Step ",R(o.base_us)," \u2192 ",r("b",{children:R(o.new_us)}),","," ",r("span",{class:"gain",children:[Ia(e),"."]})]}),r(I,{notes:s.filter(a=>du.includes(a.code))}),i&&r("p",{children:_(i.sentence)}),r("small",{class:"hint",children:[t," ",n]})]})}function Ua({context:e,node:t,row:o}){let{recording:n,tree:s,clock:i,choices:a,update:l}=e,c=o&&Oe(o)?o:void 0,u=we(t),p=M(e,"overview",u?{}:null),d=M(e,"detail",u&&n.has_trace?{}:null),m=n.has_trace&&!P&&t.key!==Ct&&r(Va,{context:e,node:c??t},(c??t).key),h=new Set(t.members.map(v=>s.modules[v].extra_repr)),g=h.size===1?[...h][0]:null,b=t.members.length===1?s.modules[t.members[0]]:void 0;return r("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[r("header",{children:[r("h2",{children:_((c??t).label)}),r("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>l({hidesDetails:!0}),children:r(G,{name:"close"})})]}),c&&r(T,{children:[r(La,{context:e,node:c}),m,r("h2",{class:"owner",children:_(t.label)})]}),t.className&&(g||t.className!==t.label)&&r("code",{children:[_(t.className),g&&`(${g.split(`
`).map(_).join(`
`)})`]}),b?.parameters&&b.trainable_parameters!==null?r("p",{class:"hint",children:["Trainable parameters: ",b.trainable_parameters.toLocaleString("en-US")," of"," ",b.parameters.toLocaleString("en-US")]}):null,a.selected!==t.key&&r("p",{class:"hint",children:["The selected row is a part of ",_(t.path),". These figures and the other views are of all of it."]}),o?.whole&&r("p",{class:"hint",children:"The row shows only what is in no range or function. These figures and the other views include those too."}),r(To,{context:e,node:t}),u&&r(T,{children:[p.data&&r("div",{class:"answer","aria-busy":p.isLoading,children:r(Oa,{overview:p.data})}),!c&&m,r("h3",{children:[V(i)," time per step",a.phase&&` in ${a.phase}`,a.rangeName&&", in the range"]}),r(O,{request:p,children:v=>r(Zo,{overview:v,clock:i,selected:t})}),n.has_trace?r(O,{request:d,children:v=>r(hu,{data:v,node:t,context:e,overview:p.data})}):r("p",{class:"hint",children:"Operators, kernels, shapes and what-ifs need the trace, which is not here."}),r(Ma,{context:e,node:t}),r(Aa,{context:e})]})]})}function hu({data:e,overview:t,node:o,context:n}){let s=({phase:u})=>u&&t?.critical&&o.kind!=="outside"?Nt(t,"critical",u):null,i=e.notes.filter(u=>u.code==="no_shapes"),a=new Set([...n.tree.notes,...i].map(u=>u.code)),l=e.notes.filter(u=>!a.has(u.code)),c=o.kind!=="outside"&&(e.inputs.length>0||i.length>0);return r(T,{children:[r(I,{notes:l}),c&&r("section",{"aria-label":"Inputs",children:[r("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:u,shapes:p,types:d},f)=>r("code",{title:_(d?.join(", ")??""),children:[_(u)," ",Ne(p)]},f)),r(I,{notes:i})]}),e.phases.map(u=>r(gu,{detail:u,criticalUs:s(u),steps:e.steps.length,context:n},u.phase))]})}function gu({detail:e,criticalUs:t,steps:o,context:n}){let{phase:s,bound:i}=e,a=V(s??"causes"),l=(u,p,d)=>d.length>0&&r("table",{"aria-label":`${a}: ${u}`,children:[r("caption",{children:[r("span",{children:u}),(!P||p==="ops")&&r(H,{target:{view:p,phase:s},children:"All"})]}),r("tbody",{children:d.map(f=>r("tr",{style:{"--share":f.time_us/d[0].time_us},children:[r("th",{scope:"row",title:_(f.name),children:p==="kernels"&&!P?r(H,{target:{view:"timeline",name:f.name},children:_(f.short_name)}):_(f.short_name)}),r("td",{class:"hint",children:f.calls!==null&&`\xD7${De(f.calls/o)}`}),r("td",{children:r(j,{amount:Y(f.time_us/o)})})]},f.name))})]}),c=e.operators[n.clock];return!c.length&&!e.kernels.length?null:r("section",{class:`causes ${s??"outside"}`,"aria-label":a,children:[r("h3",{children:a}),t!==null&&r("strong",{children:tn(t)}),i&&r("p",{class:"hint",children:["The device works ",R(i.device_us/o)," for this, and idles"," ",R(i.idle_us/o)," while the host is in it."]}),l(`Operators by self ${n.clock} time`,"ops",c),l("Kernels","kernels",e.kernels)]})}function Da(e,t,o,n){let s=[];$e(e,c=>{c.key!==U&&c.kind!=="gathered"&&s.push(c)});let i=({total:c})=>c===null||!t.wholeUs?null:100*c/t.wholeUs,a=c=>{let u=c.whole?{...c.whole,self:c.figures.self}:c.figures,p=(n?[n]:B).flatMap(d=>c.reasons[d]??[]);return{...u,kind:c.kind,path:c.path,class:c.className,share:c.key===Ct?null:i(u),note:[...new Set(p)].join("; "),modules:c.members.length||null,phase:n}},l={...t.figures,path:"total",share:i(t.figures),phase:n};return de(s.map(a),o.map(({name:c,cell:u})=>({id:c,value:p=>p[u]})),Object.fromEntries(o.map(({name:c,cell:u})=>[c,l[u]??null])))}function Ba({node:e,clock:t}){let{total:o,critical:n}=e.figures;return r("p",{class:"earlier hint",children:["Not in the step: ",r("b",{children:R(o||n)}),!o&&" of critical time"," per step",t!=="critical"&&o&&n?` (${R(n)} critical)`:"",","," ",r(H,{target:{view:"tree",row:e.key},children:e.label})]})}function Ka({model:e}){return e.trail.length?r("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>r("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?_(t.label):"Everything"},t?.key??""))}):null}var Ha=["calls","parameters","flops","rate","covered","utilisation"],za=[...Ha,"total","critical"],bu=7.2,_u=18,wu=["covered","flops","calls","parameters","rate","utilisation","share"];function on(e,t,o){let n=(l,c)=>l.reduce((u,p)=>u+Wa(p,c),248)<=t,s=e;for(let l of wu.filter(c=>!o.includes(c)))n(s,!1)||(s=s.filter(c=>c.id!==l));let i=s===e&&n(e,!0),a=s.map(l=>{let c=l.id==="share"||i&&!za.includes(l.id);return`minmax(${Wa(l,i)}px, ${c?.35:0}fr)`});return{shown:s,surplus:e.filter(l=>!s.includes(l)),hasBars:i,template:["minmax(220px, 1fr)",...a].join(" ")}}function Wa({id:e,title:t},o){let n=Ha.includes(e)?68:80,s=o&&!za.includes(e)?124:n;return Math.max(s,Math.round(t.length*bu+_u))}function xu({path:e,trail:t=[]}){return t.length>4?[t[0],"\u2026",...t.slice(-2)].join(" > "):e}function Ga({model:e,children:t}){let o=e.selected;if(!o)return r("div",{class:"selection-bar",children:[r("span",{class:"hint spacer",children:"Select a row, or move with the arrow keys."}),t]});let n=!o.node.children.length;return r("div",{class:"selection-bar",children:[r("code",{title:_(o.node.path),children:_(xu(o.node))}),t,r(S,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:n,onClick:()=>e.setSubtreeOpen(o,!0)}),r(S,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:n,onClick:()=>e.setSubtreeOpen(o,!1)}),e.canSelectRange(o.node)?r(S,{label:"Select range",icon:"range",shortcut:"Enter",onClick:()=>e.selectRange(o.node)}):r(S,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(o.node),onClick:()=>e.focus(o.node)})]})}function or(e){return B.map(t=>({label:t,colour:t,us:e[t]??0}))}function rr(e){let t=[e,...e.children].find(o=>o.key===`${U}gradient sync`)?.figures.total??0;return[{label:"gradient sync",colour:"sync",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function qa({context:e,reply:t,model:{forest:o,footer:n}}){let{tree:s,clock:i,rangeOfTree:a,choices:l}=e,c=!He(s.notes,"no_steps"),u=a&&` of the range \u201C${_(a)}\u201D`,p=l.phase?` in ${l.phase}`:"",d=[`${i} time${u}${p} ${c?"per step":"in all"}`,s.steps.length>1&&`mean of ${ee(s.steps.length,"step")}`,i==="device"&&_(t.environment.devices[0]??"")],f=[...or(kt(o.modules)),...rr(o.outside)];return r("section",{class:"step-summary","aria-label":"Summary",children:[r("div",{children:[r("h1",{children:[r(j,{amount:Y(n.figures.total??0)}),r("small",{children:d.filter(Boolean).join(" \xB7 ")})]}),(!n.isStep||l.phase)&&r("p",{class:"step-time hint",children:["The ",c?"step":"whole trace"," takes"," ",r("b",{children:R(s.total.step_us/s.steps.length)}),"."]})]}),r("div",{children:[r(Ye,{segments:f,wholeUs:n.wholeUs}),r(Me,{segments:f})]})]})}function Xa({model:e,choices:t,update:o,onLeaveSearch:n,hasRates:s,clock:i,csv:a}){return r("div",{class:"toolbar tree-tools",children:[r(le,{label:"Search modules",placeholder:"Path or class",text:t.search,onInput:e.search,onLeave:n,children:r("span",{role:"status",children:e.matches!==null&&ee(e.matches,"match","matches")})}),r(S,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),r(S,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),r("span",{class:"divider"}),r(S,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,disabled:Tt(t),onClick:()=>o({fold:!t.fold})}),r(S,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:e.toggleClasses}),r(S,{label:"Slowest layers",icon:"list",shortcut:"f",isPressed:t.flat,onClick:e.toggleFlat}),r("span",{class:"spacer"}),s&&r("label",{class:"pager hint",title:"The device's peak for your data type, to show utilisation",children:["Peak TFLOP/s",r($o,{min:0,step:"any",value:t.peakTflops,onCommit:l=>o({peakTflops:l>0?l:null})})]}),r(fe,{name:t.phase?`${i}-${t.phase}`:i,csv:a}),r(S,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var yu={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function Ya({columns:e,sort:t,onSort:o}){let n=t?.ascending?"ascending":"descending";return r("div",{role:"row",class:"row header","aria-rowindex":1,children:[yu,...e].map(({id:s,figure:i,title:a,definition:l})=>r("div",{role:"columnheader",class:`cell ${s}`,"aria-label":a,"aria-sort":t?.by===s?n:void 0,children:[r("button",{type:"button","aria-describedby":`define-${s}`,onClick:()=>o(i),children:[t?.by===s&&r(G,{name:"arrow"}),a]}),r("span",{role:"tooltip",id:`define-${s}`,children:l})]},s))})}var Je=28,vu="The rest of what this range calls is in other rows. Select the range to see all of it.",ku="It took much longer than its repeats, so it is not in their sum. Only the slow modules inside it are listed; unfold to see all.";function Ja({row:e,index:t,columns:o,scale:n,query:s,model:i}){let{node:a}=e,l=a.children.length>0,c=f=>{f.stopPropagation(),l?f.altKey||f.shiftKey?i.setSubtreeOpen(e,!e.isOpen):i.setOpen(e,!e.isOpen):i.select(e)},u=a.isBlank,p=o.findIndex(f=>f.id==="parameters"),d=u?o.slice(p<0?o.length:p):o;return r("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${u?" never-ran":""}`,style:{top:`${t*Je}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===i.selected,onClick:()=>i.select(e),onDblClick:c,children:[r("div",{role:"gridcell",class:"cell name",title:_(a.path),children:[r("span",{class:"twisty",onClick:c,onDblClick:f=>f.stopPropagation(),children:l&&r(G,{name:"chevron"})}),Oe(a)&&r("span",{class:"kind",children:a.kind==="range"?"range":"fn"}),r("span",{class:a.isListed||a.whole?"label path":"label",children:r("bdi",{children:r(ja,{text:a.label,query:s})})}),a.className&&!a.isNamedAfterClass&&e.parent?.node.kind!=="class"&&r("span",{class:"class-name",children:r(ja,{text:a.className,query:s})}),a.whole&&r("span",{class:"rest",title:"What is in no range or function",children:["rest of ",R(a.whole.total)]}),a.kind==="range"&&r("span",{class:"class-name",title:vu,children:[a.outsideRow??"own code"," only"]}),a.isShared&&r("span",{class:"class-name",title:"This module is used in several places. Each has a row.",children:"(shared)"}),a.count!==void 0&&r("span",{class:"count",children:["\xD7",a.count]}),a.standsOut&&r("span",{class:"stands-out",title:ku,children:"slower"})]}),u&&r("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-d.length,style:{gridColumn:`span ${o.length-d.length}`},children:a.reasons.forward}),d.map(f=>u&&f.id!=="parameters"?r("div",{role:"gridcell",class:"cell"},f.id):r(Tu,{node:a,column:f,scale:n},f.id))]})}function Tu({node:e,column:{id:t,figure:o},scale:n}){let s=e.figures[o],i=e.reasons[t];if(["flops","rate","covered"].includes(o)&&(t==="flops"?s===0:s===null))return r("div",{role:"gridcell",class:"cell"});if(i||s===null){let l=t==="critical"||!(e.kind==="outside"||nt(e));return r("div",{role:"gridcell",class:`cell reason ${t}`,children:i??(l?"unknown":"")})}return r("div",{role:"gridcell",class:`cell ${t}`,children:r(Cu,{node:e,id:t,value:s,scale:n})})}function Cu(e){let{node:t,id:o,value:n,scale:s}=e;switch(o){case"calls":return r(T,{children:De(n)});case"parameters":return r(j,{amount:Bn(n)});case"flops":case"rate":return r(j,{amount:lt(n)});case"covered":return r(T,{children:J(n,100)});case"utilisation":return r(T,{children:J(n,s.peakFlopsPerSecond)});case"total":return r(j,{amount:Y(n)});case"critical":return r(T,{children:[r("span",{class:"held",style:{"--share":n/(s.criticalUs||1)}}),r(j,{amount:Y(n)})]});case"share":{let i=t.kind==="outside"?rr(t):or(t.figures);return r(T,{children:[r("span",{class:"percentage",children:J(n,s.wholeUs)}),r(Ye,{segments:i,wholeUs:s.wholeUs})]})}default:{let i=o==="self"?s.selfUs:s.phaseUs;return r(T,{children:[r(j,{amount:Y(n)}),n>0&&r("span",{class:"fill",style:{"--share":n/i}})]})}}}function ja({text:e,query:t}){let o=_(e),n=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!n)return r(T,{children:o});let s=o.toLowerCase().lastIndexOf(n),i=s+n.length;return r(T,{children:[o.slice(0,s),r("mark",{children:o.slice(s,i)}),o.slice(i)]})}var Za=12,Qa=64;function el({grid:e,model:t,choices:o,layout:n,footerTitle:s}){let i=n.shown,{rows:a,selectedIndex:l,footer:c}=t,[u,p]=E({first:0,count:0}),d=N(()=>Pu(t.roots,c,1e12*(o.peakTflops??0)),[t.roots,c,o.peakTflops]),f=N(()=>a.reduce((k,C)=>Math.max(k,C.level-1),1),[a]),m=()=>{let k=Math.floor(e.current.scrollTop/Je),C=Math.floor((e.current.clientHeight-Qa)/Je);p(L=>L.first===k&&L.count===C?L:{first:k,count:C})},h=F({index:-1,scrollTop:0}),g=k=>{let[C,L]=[e.current,k*Je],z=L+Je+Qa-C.clientHeight;k>=0&&(C.scrollTop=Math.min(L,Math.max(z,C.scrollTop))),h.current={index:k,scrollTop:C.scrollTop}};me(()=>{let k=new ResizeObserver(()=>{e.current.scrollTop===h.current.scrollTop&&g(h.current.index),m()});return k.observe(e.current),document.hasFocus()&&document.activeElement===document.body&&e.current.focus(),()=>k.disconnect()},[]),me(()=>{l<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass,o.flat]);let b=F(o);me(()=>{let{phase:k,arrivals:C}=b.current;if(b.current=o,o.phase!==k&&o.arrivals===C&&(t.sort||!o.selected)){e.current.scrollTop=0;let z=a.map(({node:A})=>t.slowest.includes(A.key));g(z.lastIndexOf(!0))}else g(l);m()},[l,o.selected,o.arrivals,o.phase]);let v=Math.max(Math.min(u.first,a.length-u.count)-Za,0),w=Math.min(v+u.count+2*Za,a.length),x=Array.from({length:w-v},(k,C)=>v+C);l>=w&&x.push(l),l>=0&&l<v&&x.unshift(l);let y=k=>{if(k.target!==e.current||k.altKey||k.metaKey)return;let C=Ru(t,Math.max(u.count-1,1))[k.key];C&&(k.preventDefault(),C())};return r("div",{ref:e,role:"treegrid",class:n.hasBars?"grid":"grid tight","data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":a.length+2,"aria-activedescendant":l>=0?`row-${l}`:void 0,style:{"--columns":n.template,"--deepest":f,"--row-height":`${Je}px`},onScroll:m,onKeyDown:y,children:[r(Ya,{columns:i,sort:t.sort,onSort:t.sortBy}),r("div",{role:"rowgroup",class:"body",style:{height:`${a.length*Je}px`},children:x.map(k=>r(Ja,{row:a[k],query:o.search.trim().toLowerCase(),index:k,columns:i,scale:d,model:t},a[k].node.key))}),r("div",{role:"row",class:"row footer","aria-rowindex":a.length+2,children:[r("div",{role:"gridcell",class:"cell name",children:s}),i.map(k=>r("div",{role:"gridcell",class:`cell ${k.id}`,children:r(Su,{column:k,footer:c})},k.id))]})]})}function Su({column:{id:e,figure:t},footer:o}){let n=o.figures[t];return n===null?r(T,{children:e==="critical"&&"unknown"}):e==="share"?r("span",{class:"percentage",children:J(n,o.wholeUs)}):r(j,{amount:e==="flops"?lt(n):Y(n)})}function Ru(e,t){let{rows:o,selected:n,selectedIndex:s}=e,i=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>i(s+1),ArrowUp:()=>i(s-1),PageDown:()=>i(s+t),PageUp:()=>i(s-t),Home:()=>i(0),End:()=>i(1/0)};if(!n)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=n.node.children.length>0;return{...a,ArrowRight:()=>n.isOpen?a.ArrowDown():l&&e.setOpen(n,!0),ArrowLeft:()=>n.isOpen?e.setOpen(n,!1):e.select(n.parent)," ":()=>l&&e.setOpen(n,!n.isOpen),Enter:()=>{e.canSelectRange(n.node)?e.selectRange(n.node):e.canFocus(n.node)&&e.focus(n.node)}}}function Pu(e,{wholeUs:t,criticalUs:o},n){let s={wholeUs:t,criticalUs:o,peakFlopsPerSecond:n,phaseUs:0,selfUs:0};return $e(e,({figures:i})=>{for(let a of B)s.phaseUs=Math.max(s.phaseUs,i[a]??0);s.selfUs=Math.max(s.selfUs,i.self??0)}),s}function tl(e){return e.figures.rate!==null||e.children.some(tl)}function Nu({modules:e,outside:t}){let o=t.children.flatMap(n=>(n.kind==="outside"?n.parts:n)??[]);return[...e,...o].map(n=>n.figures)}function Eu(e,t){return t?`All ${t}`:e==="step"||e==="range"?`Whole ${e}`:`All ${e}`}function ol({context:e,reply:t,model:o}){let{tree:n,rangeOfTree:s,clock:i,selected:a,choices:l,update:c}=e,u=N(()=>!!n.total.flops||n.modules.some(K=>K.forward.flops),[n]),{forest:p,footer:d}=o,{earlier:f}=p,m=N(()=>p.modules.some(tl),[p]),h={flops:u,rates:m,peak:l.peakTflops!==null},g=s?"range":d.isStep?"step":`${i} time`,b=N(()=>Nu(p),[p]),v=Na(b,h,g,l.phase),[w,x]=bo(),[y,k]=E(!1),C=on(v,x,o.sort?[o.sort.by]:[]),L=y?on(v,x,v.map(({id:K})=>K)):C,z=F(null),A=()=>{z.current?.focus(),o.selected||o.select(o.rows[0])};return q({"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:o.toggleClasses,f:o.toggleFlat,r:()=>c({fold:!l.fold}),i:()=>c({hidesDetails:!l.hidesDetails}),Escape:()=>l.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:A,ArrowUp:A,0:()=>o.sortBy(null),...Object.fromEntries(L.shown.map((K,oe)=>[oe+1,()=>o.sortBy(K.figure)]))}),r(T,{children:[r(qa,{context:e,reply:t,model:o}),r(Qo,{context:e,verdict:n.verdict,notes:Kr(l)?[...t.marks.folding_notes,...n.notes]:n.notes}),r(Xa,{model:o,choices:l,update:c,hasRates:m,onLeaveSearch:()=>z.current?.focus(),csv:()=>Da(f?[...o.roots,f]:o.roots,d,t.csv_columns[i],l.phase),clock:i}),r(Ka,{model:o}),r("div",{class:"tree-and-detail",children:[r("div",{ref:w,class:"tree",children:[r(el,{grid:z,model:o,choices:l,layout:L,footerTitle:Eu(g,l.phase)}),f&&r(Ba,{node:f,clock:i})]}),a&&!l.hidesDetails&&r(Ua,{context:e,node:a,row:o.selected?.node})]}),r(Ga,{model:o,children:C.surplus.length>0&&r(S,{label:`Also show ${C.surplus.map(({title:K})=>K).join(", ")}`,isPressed:y,onClick:()=>k(!y)})})]})}var rl={title:"Tree",Component:ol,glossary:en,keys:[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the subtree, or select the range"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["f"],"List the slowest layers"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["x"],"Export CSV"]]};var Re={tree:rl,overview:ra,ops:Yi,kernels:Ei,calls:si,memory:Hi,flame:Ci,timeline:Pa,diff:xi,ranks:pa,ledger:Mi};var Lu=[[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Next clock: device, host or critical"]];function nl({dialog:e,view:t}){let{keys:o,glossary:n,isOfWholeJob:s}=Re[t],i=[...o,[["[","]"],"Previous or next view"],...s?[]:Lu,[["?"],"Show this help"]];return r("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[r("form",{method:"dialog",children:r("button",{class:"button","aria-label":"Close",children:r(G,{name:"close"})})}),r("section",{children:[r("h2",{children:"Keys"}),r("dl",{children:i.map(([a,l])=>r("div",{children:[r("dt",{children:a.map(c=>r("kbd",{children:c},c))}),r("dd",{children:l})]},l))})]}),r("section",{children:[r("h2",{children:"Figures"}),!s&&r(T,{children:[r("p",{children:"Sums are shown as means per step. Device time is the summed duration of kernels, copies and sets. Host time is the time that passes on the CPU, waits included. Critical time is how long something holds the step up. Point at a column's header for its definition."}),r("p",{children:"The profiler slows the host down. Where that cost was measured it is taken off, unless the top bar has \u201CAs recorded\u201D ticked or as a label."})]}),r("dl",{children:n?.map(({title:a,definition:l})=>r("div",{children:[r("dt",{children:a}),r("dd",{children:l})]},a))})]})]})}function sl({context:{choices:e,update:t,selected:o},offeredViews:n,phases:s,row:i,onHelp:a}){let l=Re[e.view];return r("div",{class:"view-bar",children:[r("nav",{"aria-label":"Views",children:n.map(c=>r("button",{type:"button","aria-current":c===e.view?"page":void 0,onClick:()=>t({view:c}),children:Re[c].title},c))}),e.view!=="tree"&&r("h1",{class:"unseen",children:l.title}),r("div",{class:"subject",children:[i&&yt(i,e)&&e.view!=="tree"&&!l.isOfWholeJob&&r("button",{type:"button",class:"link",title:_(i.label),onClick:()=>t(vt(i)),children:"Only the selected range"}),o&&!l.ignoresSelection&&r("span",{class:"chip",children:[r("span",{children:r("bdi",{children:_(o.path)})}),r("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${_(o.path)}`,onClick:()=>t({selected:""}),children:r(G,{name:"close"})})]})]}),r("select",{"aria-label":"Phase",hidden:P||l.ignoresPhase,title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:c=>t({phase:s[c.currentTarget.selectedIndex]}),children:s.map(c=>r("option",{value:c??"",children:c?V(c):"All phases"},c))}),r(S,{label:"Help",icon:"info",shortcut:"?",onClick:a})]})}function il(e){let{listing:t,recording:o,reply:n,rangeOfTree:s,clocks:i,choices:a,update:l}=e,c=i.current,u=P?[...t.has_diff?["diff"]:[],"tree","overview","ops"]:mo,p=P?{...a,phase:null,rangeName:"",view:u.includes(a.view)?a.view:"tree"}:a,{tree:d}=n,f=ei(n,c,p,l),m=f.subject,h={listing:t,recording:o,ledger:e.ledger,tree:d,rangeOfTree:s,clock:c,selected:m,choices:p,update:l,show:k=>l(Ns(k,p)),onDiffNotes:e.onDiffNotes},g=F(null),b=[null,...B.filter(k=>n.phases.includes(k)||k===p.phase)],{Component:v,needsTimes:w,isOfWholeJob:x}=Re[p.view],y=()=>g.current?.showModal();return q({"?":y,"]":({repeat:k})=>k||l({view:nr(u,p.view,1)}),"[":({repeat:k})=>k||l({view:nr(u,p.view,-1)}),...!x&&{p:()=>!P&&l({phase:nr(b,p.phase,1)}),u:()=>l({selected:""}),d:()=>l({clock:nr(i.offered,c,1)})}}),r(yr.Provider,{value:h,children:[r(sl,{context:h,offeredViews:u,phases:b,row:f.selected?.node,onHelp:y}),!x&&r(Es,{ledger:e.ledger.data,firstStep:n.steps[0]}),m&&!we(m)&&w?r("div",{class:"notice",children:[r("h2",{children:["No times for ",_(m.path)]}),r(To,{context:h,node:m})]}):r(v,{context:h,reply:n,model:f}),r(nl,{dialog:g,view:p.view})]})}function nr(e,t,o){return e.at((e.indexOf(t)+o)%e.length)}function sr(e,t){let{left:o,bottom:n}=e.getBoundingClientRect();Object.assign(t.style,{left:`${o}px`,top:`${n+4}px`,translate:`clamp(${-o}px, 100vw - ${o+4}px - 100%, 0px)`})}function al(e,t){let o=t.trim().toLowerCase(),n=e.filter(i=>i&&i.toLowerCase().includes(o)),s=i=>i.toLowerCase()===o;return[...n.filter(s),...n.filter(i=>!s(i))]}var ll=100,cl="Whole step";function pl({all:e,chosen:t,onChoose:o}){let[n,s]=E(""),i=F(null),a=F(null),l=N(()=>al(e,n),[e,n]),c=[...n.trim()?[]:[""],...l.slice(0,ll)],u=l.length-ll,p=m=>{a.current.hidePopover(),o(m)},d=m=>{m.newState==="open"?sr(i.current,a.current):s("")},f=m=>{m.key!=="Enter"||m.isComposing||(m.preventDefault(),n.trim()&&l.length&&p(l[0]))};return r("div",{class:"picker",children:[r("label",{for:"range",children:"Range"}),r("button",{id:"range",ref:i,type:"button",class:t?"select is-set":"select",title:_(t),popovertarget:"range-list",children:_(t)||cl}),r("div",{id:"range-list",ref:a,popover:"auto",role:"group","aria-label":"Ranges to choose from",onBeforeToggle:d,onKeyDown:m=>Mu(m,a.current),children:[r("div",{class:"search",children:[r(G,{name:"search"}),r("input",{type:"text",autofocus:!0,"aria-label":"Find a range",placeholder:"Find a range",spellcheck:!1,value:n,onInput:m=>s(m.currentTarget.value),onKeyDown:f})]}),r("ul",{children:c.map(m=>r("li",{children:r("button",{type:"button","aria-current":m===t,onClick:()=>p(m),children:_(m)||cl})},m))}),r("p",{class:"hint","aria-live":"polite",children:[!c.length&&"No range has that in its name.",u>0&&`And ${u.toLocaleString("en")} more. Type to find them.`]})]})]})}function Mu(e,t){if(e.key!=="ArrowDown"&&e.key!=="ArrowUp")return;e.preventDefault();let o=[...t.querySelectorAll("input, button")],n=o.indexOf(e.target);o[e.key==="ArrowDown"?n+1:n-1]?.focus()}function ul(e,t,o){let n=new Map,s=a=>a===t||o==="worker"&&a.cycle===t.cycle,i=(a,l)=>s(a)!==s(l)?s(a):a.is_unreadable!==l.is_unreadable?l.is_unreadable:a.written_ms>l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=n.get(a[o]);(!l||i(a,l))&&n.set(a[o],a)}return[...n.values()]}var Au=[["run","Run"],["worker","Worker"],["cycle","Cycle"]];function Ou(e,t){return e==="cycle"?`${t.cycle} \xB7 ${pt(t.written_ms)}`:_(t[e])}function ml({all:e,current:t,onChoose:o}){return r(T,{children:Au.map(([n,s])=>{let i=ul(e,t,n);return r("div",{class:"picker",children:[r("label",{for:n,children:s}),r("select",{id:n,value:t.id,onChange:a=>o(i[a.currentTarget.selectedIndex]),children:i.map(a=>r("option",{value:a.id,children:ut(Ou(n,a),a.is_unreadable)},a.id))})]},n)})})}function dl({all:e,kinds:t,shown:o,idle:n,onChoose:s}){let[i,a]=E(o);W(()=>a(o),[o]);let l=F(null),c=(w,x=tt(w))=>{a(w),s(x)},u=e.filter((w,x)=>!n.includes(w)&&t[x]!=="incomplete"),p=w=>e.filter((x,y)=>t[y]===w),[d,f]=[p("prefill"),p("decode")],m=d.length>0&&f.length>0,h=!m&&(u.length===e.length||!u.length),g=tt(i).replaceAll("-","\u2013").replaceAll(",",", "),b={All:e.length>1?e:[],Prefill:d,Decode:f},v=Object.entries(b).find(([,w])=>`${w}`==`${i}`)?.[0];return r("div",{class:"picker",children:[r("label",{for:"steps",children:"Steps"}),r("button",{id:"steps",ref:l,type:"button",class:"select",popovertarget:"step-list",children:v?`${v} (${g})`:g}),r("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:w=>sr(l.current,w.currentTarget),children:[r(S,{label:"All steps",onClick:()=>c(e,h?"":void 0)}),m&&r(S,{label:"Prefill",onClick:()=>c(d)}),m&&r(S,{label:"Decode",onClick:()=>c(f,"")}),!h&&!m&&r(S,{label:"All but idle steps",onClick:()=>c(u,"")}),e.map((w,x)=>r("div",{children:[r("label",{children:[r("input",{type:"checkbox",checked:i.includes(w),disabled:i.length===1&&i[0]===w,onChange:()=>c(St(e,i,w))}),"Step ",w,(t[x]||n.includes(w))&&r("span",{class:"hint",children:t[x]??"idle"})]}),r("button",{type:"button",class:"link","aria-label":`Only step ${w}`,onClick:()=>c([w]),children:"Only"})]},w))]})]})}function fl({listing:e,recording:t,choices:o,update:n,listingError:s}){let i=P?"":o.rangeName,{data:a,error:l,isLoading:c,progress:u,retry:p}=qe(async(k,C)=>({id:t.id,rangeName:i,reply:await ho("tree",{recording:t.id,steps:o.steps,range:i,as_recorded:o.asRecorded||void 0},k,C)}),[t.id,t.version,o.steps,i,o.asRecorded]),d=ko(e.ledgers.find(({id:k})=>k===t.ledger)),[f,m]=E(),h=a?.id===t.id&&!l?a.reply:void 0,g=h&&xs(h.tree.total,Re[o.view],o.clock),b=k=>n(ot(k.id)),v=s instanceof Ke&&l instanceof Ke,w=e.recordings.find(k=>k.id===e.default),{isOfWholeJob:x}=Re[o.view],y=x?Rr(e):[];return r("div",{class:"recording","aria-busy":c,children:[r("div",{class:"top-bar",children:[P?r("span",{children:[r("b",{children:_(t.id)}),h&&r("span",{class:"hint",children:[" \xB7 ",Fu(h.tree)]})]}):r(ml,{all:e.recordings,current:t,onChoose:b}),h&&!P&&!x&&r(dl,{all:h.steps,kinds:h.step_kinds,shown:h.tree.steps,idle:h.tree.idle_steps,onChoose:k=>n({steps:k})}),h&&!P&&!x&&(h.ranges.length>0||i)&&r(pl,{all:h.ranges,chosen:i,onChoose:k=>n({rangeName:k})}),w&&w.written_ms>t.written_ms&&r("button",{type:"button",class:"link",onClick:()=>b(w),children:"Show newest"}),h&&u!==void 0&&r(wr,{fraction:u}),r("span",{class:"spacer"}),y[0]&&r("button",{type:"button",class:"link",onClick:()=>n({ledger:y[0].id}),children:[ee(y.length,"ledger")," without a recording"]}),h&&!x&&r(ws,{isOn:o.asRecorded,reason:_s({recordingUs:h.tree.total.recording_us,notes:f??h.tree.notes,isAlwaysAsRecorded:!!Re[o.view].isAlwaysAsRecorded,isReport:P}),onChoose:k=>n({asRecorded:k})}),g&&!x&&r(ys,{clocks:g,onChoose:k=>n({clock:k})})]}),r("div",{class:"listing-error warning",role:"status",children:s&&!v&&_(s.message)}),h&&g?r(rt.Provider,{value:c,children:r(il,{rangeOfTree:a.rangeName,listing:e,recording:t,ledger:d,reply:h,clocks:g,choices:o,update:n,onDiffNotes:m},t.id)}):l?r(Be,{title:`This ${i?"range":"recording"} cannot be shown`,message:l.message,children:[r(dt,{onClick:p}),i&&r(S,{label:"Show the whole step",onClick:()=>n({rangeName:""})}),o.steps&&r(S,{label:"Show all steps",onClick:()=>n({steps:""})}),d.data&&r(S,{label:"Show the ledger",onClick:()=>n({ledger:t.ledger})})]}):r(mt,{progress:u})]})}function Fu({steps:e,notes:t}){return He(t,"no_steps")?"the whole trace":uo(e)}var sn="p.modtime.";function an(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=p=>t.get(sn+p)??"",n=(p,d)=>p.find(f=>f===o(d)),s=p=>$t.filter(d=>o(p).split(",").includes(d)),i=p=>/^\d{1,13}(\.\d+)?$/.test(o(p))?Number(o(p)):null,a=p=>/^\d{1,13}$/.test(o(p))?Number(o(p)):null,l=n(Vt,"sort"),c=n(mo,"view")??"tree",u=Vu(o("range"));return{recording:o("recording"),ledger:o("ledger"),steps:o("steps"),rangeName:o("inRange"),clock:n(fo,"clock")??null,asRecorded:o("asRecorded")==="1",sort:l?{by:l,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",flat:o("flat")==="1",fold:o("fold")==="1",expansion:nn(o("open")),searchExpansion:nn(o("searchOpen")),classExpansion:nn(o("classOpen")),selected:o("selected"),phase:n(B,"phase")??null,isPhaseOfLink:o("linkPhase")==="1",arrivals:0,view:c,hidesDetails:o("details")==="0",groupBy:n(zn,"groupBy")??"name",kinds:s("kinds"),callKinds:s("callKinds"),filter:o("filter"),tableSort:o("tableSort"),openRow:o("row"),offset:Math.floor(i("offset")??0),range:c==="memory"?null:u,curveRange:c==="memory"?u:null,pick:Iu(o("pick")),scrollPx:i("scroll"),closedTracks:o("closed").match(/\d+/g)?.map(Number)??[],zoomedFrame:i("zoom")??0,pickedFrame:i("frame"),showsPath:o("path")==="1",base:o("base"),device:o("device"),memoryTable:n(Gn,"memory")??"modules",memoryDepth:a("depth"),unfoldsMemory:o("unfold")==="1",moment:i("moment"),peakTflops:i("peak")||null}}function hl(e,t){let o={recording:t.recording,ledger:t.ledger,steps:t.steps,inRange:t.rangeName,clock:t.clock,asRecorded:t.asRecorded&&"1",sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",flat:t.flat&&"1",fold:t.fold&&"1",open:rn(t.expansion),searchOpen:rn(t.searchExpansion),classOpen:rn(t.classExpansion),selected:t.selected,phase:t.phase,linkPhase:t.isPhaseOfLink&&"1",view:t.view!=="tree"&&t.view,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,row:t.openRow,offset:t.offset>0&&String(t.offset),range:gl(t.view==="memory"?t.curveRange:t.range),pick:t.pick&&$u(t.pick),scroll:t.scrollPx?.toFixed(0),closed:t.closedTracks.join(),zoom:t.zoomedFrame>0&&String(t.zoomedFrame),frame:t.pickedFrame?.toString(),path:t.showsPath&&"1",base:t.base,device:t.device,memory:t.memoryTable!=="modules"&&t.memoryTable,depth:t.memoryDepth?.toString(),unfold:t.unfoldsMemory&&"1",moment:t.moment?.toFixed(3),peak:t.peakTflops?.toString()},n=(e.slice(1)||"modtime").split("&").filter(i=>!i.startsWith(sn)),s=Object.entries(o).flatMap(([i,a])=>a?[new URLSearchParams({[sn+i]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...n,...s].join("&")}`}function rn({rows:e,subtrees:t}){let o=(n,s,i)=>[...n].map(([a,l])=>`${l?s:i}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function nn(e){let[t,o]=[new Map,new Map];for(let n of e.split(",")){let s=n.slice(0,2),i=n.slice(2).replace(/%25|%2C/g,decodeURIComponent);(s==="o:"||s==="c:")&&t.set(i,s==="o:"),(s==="O:"||s==="C:")&&o.set(i,s==="O:")}return{rows:t,subtrees:o}}function $u(e){return e==="first match"?"first":"call"in e?String(e.call):[gl(e.span),...e.lane===void 0?[]:[e.lane]].join()}function Iu(e){if(e==="first")return"first match";if(/^\d{1,13}$/.test(e))return{call:Number(e)};let[,t,o,n]=/^(\d{1,13}\.\d+),(\d{1,13}\.\d+)(?:,(\d{1,9}))?$/.exec(e)??[];return t?{span:[Number(t),Number(o)],...n&&{lane:Number(n)}}:null}function gl(e){return e?.map(t=>t.toFixed(3)).join()}function Vu(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}var Uu=300,bl=-1/0;function _l(e){let[t,o]=E(()=>an(ve.location.hash)),n=F(t),s=a=>o(n.current=a);W(()=>{let a=({newURL:l})=>gt()&&s(an(new URL(l).hash));return ve.addEventListener("hashchange",a),()=>ve.removeEventListener("hashchange",a)},[]),W(()=>{let l=setTimeout(()=>ln("replaceState",{...n.current,recording:n.current.recording||e}),bl+Uu-performance.now());return()=>clearTimeout(l)},[t,e]);let i=it(a=>{let[l,c]=[n.current,Kn(n.current,a)];Wn(l,c)&&(ln("replaceState",l),ln("pushState",c)),s(c)},[]);return[t,i]}function ln(e,t){let{history:o,location:n}=ve;if(!gt()||n.protocol==="about:")return;let s=new URL(hl(n.hash,t),n.href);s.href!==n.href&&(o[e](o.state,"",s),bl=performance.now())}function wl(e){let t=e.length<3?0:Math.min(...e.slice(-3));return Math.min(Math.max(50*t,5e3),12e4)}function xl(){let[e,t]=Bu(),{data:o,error:n,isLoading:s}=qe(jn,[e]),i=F(0),a=F([]);return W(()=>{if(P)return;if(s){i.current=performance.now();return}let l=performance.now()-i.current;a.current=[...a.current,l].slice(-3);let u=setInterval(()=>{!document.hidden&&gt()&&t()},wl(a.current));return()=>clearInterval(u)},[s]),{listing:o,error:n,reload:t}}function Bu(){let[e,t]=E(0),o=it(()=>t(n=>n+1),[]);return W(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function yl(){let{listing:e,error:t,reload:o}=xl(),[n,s]=_l(!P&&e?.default||"");W(()=>{e?.has_diff&&!n.recording&&s({view:"diff"})},[e]);let i=t??Ku(e),a=e&&gs(e,n.ledger);if(a)return r(hs,{listing:e,ledger:a,choices:n,update:s,listingError:i});if(!e?.recordings.length)return i?r(Be,{title:"The recordings cannot be listed",message:i.message,children:r(dt,{onClick:o})}):e?r(bs,{listing:e}):r(mt,{});let l=!P&&n.recording||e.default,c=e.recordings.find(({id:u})=>u===l);return c?r(fl,{listing:e,recording:c,choices:n,update:u=>{s({recording:c.id}),s(u)},listingError:i}):r(Be,{title:"This recording is not in the log directory",message:n.recording,children:[r(S,{label:"Show newest",onClick:()=>s(ot(""))}),r("select",{"aria-label":"Another recording",onChange:u=>s(ot(u.currentTarget.value)),children:[r("option",{value:"",children:"Choose another\u2026"}),e.recordings.map(({id:u,is_unreadable:p})=>r("option",{value:u,children:ut(_(u),p)},u))]})]})}function Ku(e){return e?.problems.length?new Error(e.problems.join(" ")):void 0}var vl=`.canvas {
  position: relative;
  flex: 1;
  min-height: 120px;
  border-top: 1px solid var(--line);
}
.canvas > [role="application"] {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
}
/* A canvas is busy for as long as it is dragged, so it must not fade. */
.canvas[aria-busy="true"]::after {
  content: "";
  position: absolute;
  inset: -2px 0 auto;
  height: 3px;
  background: repeating-linear-gradient(to right, var(--accent) 0 24px, transparent 0 40px);
  animation: appear 0s 250ms backwards;
  pointer-events: none;
}
.canvas canvas {
  position: sticky;
  top: 0;
  display: block;
  touch-action: pan-y;
}
.hover {
  position: absolute;
  max-width: 45%;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.hover b {
  display: block;
}
/* Its height is fixed, so that picking a box does not move the others. */
.picked {
  align-content: center;
  height: 76px;
  overflow: auto;
}
.picked code {
  flex-basis: 100%;
  max-height: 36px;
  overflow: auto;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.picked .button {
  height: 26px;
  border: 1px solid var(--border);
}

.step-bars {
  display: grid;
  gap: 6px;
}
.step-bars b {
  color: var(--text);
}
.bars {
  display: flex;
  gap: min(4px, 0.2%);
  height: var(--bars-height, 130px);
}
.bars button {
  opacity: 1;
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
}
.bars button:enabled:hover {
  background: var(--hover);
}
.bars .outlier {
  box-shadow: 0 3px var(--danger);
  color: var(--danger);
}
.stack {
  display: flex;
  flex-direction: column-reverse;
  width: 100%;
  height: max(var(--share) * 100%, 1px);
  overflow: hidden;
  border-radius: 2px;
}
.stack > span {
  background: var(--colour);
}
.bars.rows {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 10px;
  height: auto;
}
.rows button {
  display: grid;
  grid-column: span 3;
  grid-template-columns: subgrid;
  align-items: center;
  height: 24px;
  box-shadow: none;
  text-align: left;
  white-space: nowrap;
}
.rows .outlier {
  box-shadow: none;
}
.rows .stack {
  flex-direction: row;
  width: calc(var(--share) * 100%);
  height: 14px;
}
.rows .quantity {
  text-align: right;
}
.step-bars .legend {
  margin: 0;
}
`;var kl=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --success: #106b4f;
  --hot: #e5484d;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --sync: #b5476f;
  --outside: #a3abb7;
  --data: #e2b52c;
  --optimizer: #d9679b;
  --compute: #4b5f7d;
  --copy: var(--recompute);
  --host: #d4573b;
  --gap: #45b8d9;
  --unexplained: #9c9420;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --success: #7fdcbc;
  --hot: #e5484d;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --sync: #dc7799;
  --outside: #858b94;
  --data: #e0bb4a;
  --optimizer: #e482ae;
  --compute: #a9bcd9;
  --host: #ee7a5f;
  --gap: #2aa3c7;
  --unexplained: #c4bc4a;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
h3,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
b,
strong {
  font-weight: 500;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}
.tooltips-closed [role="tooltip"] {
  visibility: hidden !important;
  transition: none !important;
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.sync {
  --colour: var(--sync);
}
.data {
  --colour: var(--data);
}
.optimizer {
  --colour: var(--optimizer);
}
.compute {
  --colour: var(--compute);
}
.copy {
  --colour: var(--copy);
}
.host {
  --colour: var(--host);
}
.gap {
  --colour: var(--gap);
}
.unexplained {
  --colour: var(--unexplained);
}
.before_recording {
  --colour: var(--border);
}
.idle {
  --colour: var(--line);
}
.outside,
.other,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var Tl=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
a.button {
  color: inherit;
  text-decoration: none;
}
.button:hover:not(:disabled) {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
  text-align: left;
}
.link:hover {
  text-decoration: underline;
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

progress {
  width: 160px;
  height: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 3px;
  appearance: none;
  background: var(--line);
}
.loading progress {
  width: 320px;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--forward);
  transition: width 400ms linear;
}
progress::-moz-progress-bar {
  background: var(--forward);
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
.pager {
  display: flex;
  align-items: center;
  gap: 6px;
}
.pager input {
  width: 64px;
  height: 30px;
  padding: 0 6px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
}
`;var Cl=`.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.warning {
  color: var(--danger);
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.swatch::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.verdict {
  overflow-wrap: anywhere;
}
.verdict > span {
  margin-right: 6px;
  font-size: 14px;
}
.verdict small {
  display: inline-block;
  font-size: 12px;
}

.notes {
  gap: 2px 24px;
  padding-block: 3px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice :is(h1, h2, .title) {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice h2,
.fused {
  overflow-wrap: anywhere;
}
.fused li {
  padding-top: 6px;
}
.notice .notes {
  padding: 0;
}
.notice .button {
  margin-right: 8px;
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  justify-items: center;
  animation: appear 0s 250ms backwards;
}
.loading .title {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
/* A quick answer should not make the old one flicker first. */
.answer[aria-busy="true"],
.recording[aria-busy="true"] > :not(.top-bar, .view-bar, .notice, dialog) {
  opacity: 0.5;
  transition: opacity 0s 250ms;
}
/* What is around it has faded already. */
.answer[aria-busy="true"] .answer,
.recording[aria-busy="true"] > * .answer {
  opacity: 1;
}
.toolbar.spaced {
  gap: 6px 10px;
}
.toolbar.spaced .search {
  width: 190px;
  margin: 0;
}
.toolbar.spaced .switch button {
  padding: 0 9px;
  font-weight: 400;
}
.answer > .notes {
  padding-block: 0 8px;
}
.figures {
  display: grid;
  grid-template-columns: minmax(74px, max-content) 1fr;
  gap: 2px 8px;
}
.figures dt {
  color: var(--muted);
  white-space: nowrap;
}
.headline {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 4px 20px 8px;
  overflow-wrap: anywhere;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  align-items: start;
  gap: 28px 48px;
  max-width: 1500px;
  padding: 18px 20px;
}
.columns > div {
  display: grid;
  gap: 28px;
}
.columns section {
  display: grid;
  gap: 8px;
}
.columns h2 {
  font-size: 15px;
  font-weight: 500;
}
.columns .phase-bar {
  height: 14px;
}
.columns .legend {
  margin: 0;
}
.columns .notes {
  padding: 4px 0 0;
}
.columns .notice {
  padding: 20px 0;
  font-size: 13px;
}
.columns .notice .title {
  font-size: 13px;
}
`;var Sl=`.empty {
  flex: 1;
  padding: 40px 20px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  text-align: center;
}
.table {
  flex: 1;
  min-height: 100px;
  overflow: auto;
  border-top: 1px solid var(--line);
  container-type: inline-size;
  scroll-padding-top: 34px;
}
.table table {
  width: 100%;
  border-spacing: 0;
}
.table :is(th, td) {
  height: 28px;
  padding: 0 8px;
  background: var(--background);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.table tr > :last-child {
  padding-right: 20px;
}
.table .text {
  text-align: left;
}
.table thead th {
  position: sticky;
  top: 0;
  z-index: 2;
  height: 32px;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.table thead th:first-child {
  left: 0;
  z-index: 3;
  width: 30%;
  min-width: 190px;
  padding-left: 36px;
}
.table thead [aria-sort],
.table thead button:hover {
  color: var(--text);
}
.table thead .icon {
  position: absolute;
  top: 8px;
  width: 11px;
}
.table tbody th {
  position: sticky;
  left: 0;
  z-index: 1;
  max-width: 0;
  padding-left: calc(16px + var(--depth) * 14px);
}
.table tbody th button {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: 100%;
}
.table tbody th button:not(:has(.icon)) {
  padding-left: 20px;
}
.table tbody th .icon {
  color: var(--muted);
}
.table tbody th span,
.clipped {
  overflow: hidden;
  text-overflow: ellipsis;
}
.clipped {
  display: block;
}
/* Figures get all the room that they need, and the text columns share the rest. */
.table td:has(> .clipped) {
  width: 12%;
  min-width: 96px;
  max-width: 0;
}
.table td:has(> .clipped.path) {
  width: 20%;
  min-width: 120px;
}
.clipped.path {
  direction: rtl;
}
.table .entry {
  cursor: pointer;
}
.table .entry:hover > * {
  background: var(--hover);
}
.table .entry:has([aria-expanded="true"]) > * {
  background: var(--selected);
}
.table .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}
.table .size .unit {
  width: 23px;
}
.meter {
  display: inline-block;
  width: 54px;
  padding: 1px 4px;
  border-radius: 3px;
  background: linear-gradient(to left, var(--selected) calc(var(--share) * 100%), transparent 0);
}
.table .opened > td {
  padding: 0;
  background: var(--surface);
  text-align: left;
  white-space: normal;
}
.opened > td > div {
  position: sticky;
  left: 0;
  display: grid;
  justify-items: start;
  gap: 6px;
  width: 100cqw;
  padding: 10px 20px 12px 36px;
  overflow-wrap: anywhere;
}
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.opened code:empty {
  display: none;
}
.more {
  position: sticky;
  left: 0;
  padding: 10px 36px;
}
.totals,
.picked {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 24px;
  min-height: 39px;
  padding: 4px 20px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.totals {
  color: var(--muted);
}
.totals b {
  color: var(--text);
}
`;var Rl=`.memory-chart {
  display: flex;
  flex: none;
  flex-direction: column;
  height: clamp(170px, 32vh, 340px);
}
.memory-chart .legend {
  margin: 2px 20px 8px;
}
`;var Pl=`.detail .notes {
  padding: 4px 0 0;
}
.detail {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: clamp(280px, 25%, 440px);
  padding: 2px 16px 16px;
  overflow: auto;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.detail > *,
.detail .answer {
  flex: none;
}
.detail header {
  display: flex;
  align-items: center;
  margin-right: -10px;
}
.detail h2 {
  flex: 1;
  font-size: 15px;
  font-weight: 500;
}
.detail h2.owner {
  flex: none;
  margin-top: 8px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.code-figures {
  display: grid;
  justify-items: start;
  gap: 6px;
}
.code-figures .button {
  border: 1px solid var(--border);
}
.detail h3 {
  margin-top: 12px;
  font-size: 13px;
  font-weight: 500;
}
.detail code {
  display: block;
  color: var(--muted);
  font-size: 11px;
  white-space: pre-wrap;
}
.detail .bars {
  --bars-height: 56px;
}
.detail .legend {
  gap: 2px 14px;
}
.held-up .legend {
  margin-top: 2px;
}
.what-if .question {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
}
.what-if .switch button {
  height: 24px;
  padding: 0 10px;
}
.what-if .switch button + button {
  border-left: 1px solid var(--border);
}
.what-if .answer {
  gap: 4px;
  margin-top: 8px;
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--surface);
}
.what-if .gain {
  display: inline-block;
}
.what-if .notes {
  padding: 0;
}
.what-if :is(small, .notes) {
  font-size: 12px;
}
.causes {
  display: grid;
  gap: 4px;
}
.causes h3 {
  margin-top: 16px;
  padding-bottom: 3px;
  border-bottom: 2px solid var(--colour);
}
.causes table {
  width: 100%;
  border-spacing: 0 1px;
  font-size: 12px;
}
.causes caption {
  padding: 2px 0;
  color: var(--muted);
  text-align: left;
}
.causes caption .link {
  float: right;
}
.causes th {
  width: 100%;
  max-width: 0;
  padding: 1px 4px;
  overflow: hidden;
  background: linear-gradient(
    to right,
    color-mix(in srgb, var(--colour) 22%, transparent) calc(var(--share) * 100%),
    transparent 0
  );
  font-weight: 400;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.causes td {
  padding-left: 8px;
  text-align: right;
  white-space: nowrap;
}
.causes td:last-child {
  min-width: 58px;
}
.detail .notice {
  padding: 20px 0;
  font-size: 13px;
}
.detail .notice .title {
  font-size: 13px;
}
.detail .loading progress {
  width: 100%;
}
.causes th .link {
  display: block;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
}
`;var Nl=`.slower {
  color: var(--danger);
}
.faster {
  color: var(--success);
}
select.wide {
  max-width: min(560px, 70vw);
}
.answer > .headline:first-child {
  padding-top: 8px;
}
.measures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 40px;
  font-size: 18px;
}
.measures .hint:not([title]) {
  font-size: 13px;
}
.headline ol {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
  margin: 0;
  padding: 0;
}
.headline li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}
`;var El=`.finding .button {
  height: 26px;
  border: 1px solid var(--border);
}
.finding {
  display: grid;
  gap: 6px;
  margin-bottom: 12px;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--data);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.finding :is(header, footer) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.finding h3 {
  flex: 1 1 auto;
  font-size: 14px;
  font-weight: 500;
}
.finding .overlap {
  font-size: 12px;
}
`;var Ll=`.launches {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.launches > div {
  max-height: 240px;
  overflow: auto;
}
`;var Ml=`.ledger {
  flex: 1;
  overflow: auto;
}
.ledger > header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 20px;
  padding: 10px 20px 0;
}
.ledger .outdated {
  padding: 4px 20px 0;
  overflow-wrap: anywhere;
}
.ledger .columns {
  grid-template-columns: minmax(0, 1fr);
  row-gap: 20px;
  padding-top: 14px;
}
@media (width >= 960px) {
  .ledger .columns {
    grid-template-columns: minmax(380px, 2fr) minmax(0, 3fr);
  }
}
.ledger h2 .hint {
  margin-left: 6px;
  font-size: 13px;
  font-weight: 400;
}
.command {
  padding: 1px 5px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
  color: var(--text);
  white-space: nowrap;
  user-select: all;
}

.not-the-job {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  padding: 3px 20px;
  border-bottom: 1px solid var(--line);
  color: var(--muted);
  font-size: 12px;
}
.not-the-job .command {
  padding-block: 0;
  font-size: 11px;
}

.kinds-of-time {
  width: 100%;
  border-spacing: 0;
}
.kinds-of-time :is(th, td) {
  height: 24px;
  padding: 0;
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.kinds-of-time th:first-child {
  text-align: left;
}
.kinds-of-time thead th {
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.kinds-of-time tfoot :is(th, td) {
  border-top: 1px solid var(--line);
  font-weight: 500;
}
.kinds-of-time .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}

/* Without a chart of memory beside them, the findings have the whole width. */
.job-findings:last-child {
  grid-column: 1 / -1;
}
.job-findings ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr));
  column-gap: 12px;
}
.job-findings .finding {
  align-content: start;
}

.ledger .mean {
  --colour: color-mix(in srgb, var(--forward) 60%, var(--background));
}
.ledger .longest {
  --colour: var(--accent);
}
.ledger .usual {
  --colour: var(--text);
}
.ledger .recorded {
  --colour: var(--backward);
}
.ledger .swatch.usual::before {
  width: 14px;
  height: 0;
  border-top: 2px dashed var(--colour);
  border-radius: 0;
  background: none;
  vertical-align: middle;
}
.job-chart {
  position: relative;
}
.job-chart svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
.job-chart :is(path, rect) {
  fill: var(--colour, none);
}
.job-chart text {
  fill: var(--muted);
  font-size: 11px;
}
.job-chart .level path {
  stroke: var(--line);
}
.job-chart .level text {
  text-anchor: end;
}
.job-chart .tick path,
.job-chart .cursor {
  stroke: var(--muted);
}
.job-chart .tick text {
  text-anchor: middle;
}
.job-chart .usual {
  stroke: var(--colour);
  stroke-dasharray: 4 3;
  stroke-width: 1.5;
}
.job-chart .recorded rect {
  opacity: 0.2;
}
.job-chart .area {
  fill: var(--compute);
  opacity: 0.22;
}
.job-chart .line {
  stroke: var(--compute);
  stroke-linecap: round;
  stroke-width: 2;
}
`;var Al=`.overview {
  flex: 1;
  overflow: auto;
}
.overview > .verdict {
  padding: 14px 20px 0;
}
`;var Ol=`.headline .button {
  height: 26px;
  margin-left: 8px;
  border: 1px solid var(--border);
  color: var(--text);
}

.ranks {
  padding: 12px 0 24px;
  overflow: auto;
}
.ranks h2 {
  font-size: 15px;
  font-weight: 500;
}
.ranks > h2,
.ranks > section:not(.headline) > h2 {
  padding: 18px 20px 6px;
}
.ranks h2 .hint {
  margin-left: 8px;
  font-size: 13px;
  font-weight: 400;
}
.ranks .table {
  min-height: 0;
  max-height: 320px;
}
.ranks .table thead th:first-child {
  width: auto;
}
.heat-map {
  display: grid;
  grid-template-columns: fit-content(28%) 1fr;
  gap: 12px;
  padding: 0 20px;
}
.heat-map ol {
  min-width: 0;
  margin: 0;
  padding: var(--ruler) 0 0;
  list-style: none;
}
.heat-map li {
  display: flex;
  justify-content: flex-end;
  height: var(--row);
  overflow: hidden;
  white-space: nowrap;
}
.heat-map .canvas {
  min-height: 0;
  border: 0;
}
.heat-map .hover {
  z-index: 4;
}
`;var Fl=`.path-legend {
  margin: 0;
  padding: 0 20px 8px;
}
.toolbar.spaced.timeline-tools {
  column-gap: 2px;
}
.timeline-tools .button {
  padding: 0 6px;
}
.toolbar.spaced.timeline-tools .search {
  width: 176px;
}
.timeline-tools > .hint,
.matches > span {
  padding: 0 8px;
  white-space: nowrap;
}
.matches {
  display: flex;
  align-items: center;
}
`;var $l=`.grid {
  /* A deep tree indents less, to leave room for its names. */
  --indent: clamp(4px, 10cqw / var(--deepest), 16px);
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.covered,
.cell.reason,
.never-ran {
  color: var(--muted);
}
/* In a narrow column, it must fit on the two lines that a row has room for. */
.cell.reason:is(.forward, .backward) {
  padding-right: 0;
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.kind-part .label,
.kind-gathered .label {
  color: var(--muted);
  font-style: italic;
}
.kind-range .label,
.kind-function .label {
  font-style: italic;
}
.name .kind {
  flex: none;
  margin-right: 6px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
}
.kind-range .kind {
  border-color: var(--accent);
  color: var(--accent);
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell:is(.parameters, .flops, .rate) .quantity {
  min-width: 0;
}
.cell:is(.parameters, .flops, .rate) .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.cell.critical {
  isolation: isolate;
}
/* It lies behind the figure, so it keeps its room when the other bars give way. */
.held {
  position: absolute;
  inset: 5px auto 5px 6px;
  z-index: -1;
  width: calc(var(--share) * (100% - 8px));
  border-radius: 2px;
  background: color-mix(in srgb, var(--hot) 24%, transparent);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(
      to right,
      transparent 75%,
      var(--line) 0 calc(75% + 1px),
      transparent 0
    )
    0 0 / var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
/* The end of a path says more than its start. */
.label.path {
  direction: rtl;
}
[aria-expanded] .label {
  font-weight: 500;
}
/* It gets only the room that the label leaves. */
.class-name {
  flex: 1 1 0;
  max-width: max-content;
}
.rest {
  flex: none;
}
.class-name,
.rest {
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count,
.stands-out {
  flex: none;
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}
.stands-out {
  border-color: var(--hot);
  color: var(--text);
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
.header [role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.header .name [role="tooltip"] {
  right: auto;
  left: 0;
}
.header button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

[data-phase="forward"] .self {
  --colour: var(--forward);
}
[data-phase="backward"] .self {
  --colour: var(--backward);
}
[data-phase="recompute"] .self {
  --colour: var(--recompute);
}

/* Without bars, figures and titles line up on the right. */
.tight .fill {
  display: none;
}
.tight .cell:is(.self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-end;
}
.tight .cell.reason {
  line-height: 1;
  white-space: normal;
}
`;var Il=`.divider {
  height: 18px;
  margin: 0 2px;
  border-left: 1px solid var(--line);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(200px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 6px 20px 2px;
}
.step-summary h1 {
  font-size: 20px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 14px;
}
.step-summary small {
  display: block;
  max-width: 50vw;
  overflow-wrap: anywhere;
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
}
.step-time {
  margin: 0;
  font-size: 12px;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 10px;
  margin-top: 4px;
  border-radius: 4px;
}
.step-summary .legend {
  column-gap: 14px;
  margin-top: 5px;
  font-size: 12px;
}
.toolbar.tree-tools {
  padding-block: 4px;
}
.tree-tools .search {
  flex: 1 0 150px;
  max-width: 280px;
  margin-right: 4px;
}
.tree-tools .button {
  padding: 0 7px;
}
.tree-tools .pager input {
  width: 52px;
}
.step-summary + .verdict {
  padding: 2px 20px 0;
}
.step-summary ~ .notes {
  font-size: 12px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.earlier {
  padding: 6px 20px;
  border-top: 1px solid var(--line);
}
.earlier b {
  color: var(--text);
}
.tree-and-detail {
  display: flex;
  flex: 1;
  min-height: 120px;
}
.tree {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  container-type: inline-size;
}
@media (width < 1000px) {
  .tree-and-detail {
    flex-direction: column;
  }
  .tree-and-detail:has(.detail) {
    min-height: 560px;
  }
  .tree {
    min-height: 0;
  }
}
@media (width < 1000px) {
  .detail {
    width: auto;
    height: 260px;
  }
}
`;var Vl=`#step-list,
#range-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: max-content;
  min-width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  padding-right: 12px;
  white-space: nowrap;
  accent-color: var(--accent);
}
#range {
  max-width: 180px;
}
#range-list {
  width: 340px;
  margin: 0;
  padding: 6px;
}
#range-list .search {
  width: auto;
  margin: 0 0 6px;
}
#range-list ul {
  max-height: 50vh;
  overflow: auto;
}
#range-list button {
  width: 100%;
  padding: 5px 8px;
  border-radius: 6px;
  text-align: left;
  overflow-wrap: anywhere;
}
#range-list button:hover {
  background: var(--hover);
}
#range-list [aria-current="true"] {
  background: var(--selected);
  color: var(--accent);
}
#range-list p:not(:empty) {
  padding: 5px 8px;
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 116px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}
.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar {
  gap: 8px 20px;
  padding-block: 5px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
/* The cycle's date is cut short, and then the names, so that the bar needs no second line. */
@media (width >= 1200px) {
  .top-bar {
    flex-wrap: nowrap;
    column-gap: 14px;
  }
  .top-bar > :is(.picker, .link, .switch) {
    flex: none;
  }
  .top-bar > .picker:has(#run, #worker) {
    flex-shrink: 1;
    min-width: 0;
  }
  .top-bar > .picker:has(#cycle) {
    flex: 1000 0 120px;
    min-width: 0;
    max-width: max-content;
  }
}
.as-recorded {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  white-space: nowrap;
}
.as-recorded.hint {
  cursor: help;
}
label.as-recorded,
.as-recorded input {
  margin: 0;
  accent-color: var(--accent);
  cursor: pointer;
}
.listing-error:not(:empty) {
  padding: 4px 20px;
}
.view-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  padding: 0 20px 0 8px;
  border-bottom: 1px solid var(--line);
}
.view-bar nav button {
  height: 36px;
  padding: 0 12px;
  color: var(--muted);
  font-weight: 500;
}
.view-bar nav button:hover {
  color: var(--text);
}
.view-bar nav [aria-current] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.subject {
  display: flex;
  flex: 1 1 160px;
  justify-content: flex-end;
  gap: 10px;
  min-width: 0;
}
.subject > .link {
  flex: none;
}
.chip {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 30px;
  padding-left: 10px;
  border-radius: 6px;
}
.chip,
select.is-set,
.select.is-set {
  background-color: var(--selected);
  color: var(--accent);
}
.chip > span {
  overflow: hidden;
  direction: rtl;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.chip button {
  display: flex;
  padding: 7px;
}
.ledger-bar {
  min-height: 41px;
  overflow-wrap: anywhere;
}
.ledger-bar h1 {
  flex: none;
  font: inherit;
  font-weight: 500;
}
.ledger-bar select {
  max-width: min(520px, 100%);
}
`;var Ul=[kl,Tl,Cl,Sl,vl,Vl,Rl,Pl,Nl,El,Ll,Ml,Al,Ol,Fl,$l,Il].join(`
`);function Dl(){if(P){let o=matchMedia("(prefers-color-scheme: dark)"),n=()=>document.documentElement.classList.toggle("dark",o.matches);o.onchange=n,n();return}let{body:e}=ve.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}$.requestAnimationFrame=e=>queueMicrotask(e);function im(){let e=document.createElement("style");e.textContent=Ul,document.head.append(e),document.title||="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),Dl(),Rn(r(yl,{}),document.body.appendChild(document.createElement("main")))}P&&im();export{im as render};
